// Outputs that are pictures, judged as restoration and compression are.

#include "core/parity/metrics/task_tally.h"
#include "core/parity/task/planes.h"
#include "core/scheme/reductions.h"

namespace ql {
namespace {

constexpr const char* psnrKey = "psnr";
constexpr const char* ssimKey = "ssim";

/// Sums over a window of two pictures: of each, of their squares, and of their product.
using WindowSums = std::array<double, 5>;

void slide(WindowSums& sums, const WindowSums& part, double sign)
{
    for (size_t at = 0; at < sums.size(); ++at)
        sums[at] += sign * part[at];
}

/// Wang and others' structural similarity, on even windows of 7×7 that lie wholly inside.
RatioSums similarityOf(const Planes& first, const Planes& second, double range)
{
    constexpr int side = 7;
    constexpr double count = side * side;
    const double steadyMean = std::pow(0.01 * range, 2);
    const double steadySpread = std::pow(0.03 * range, 2);
    RatioSums mean;
    for (int channel = 0; channel < first.channels; ++channel) {
        const auto pixel = [&](int y, int x) {
            const double a = first.at(channel, y, x);
            const double b = second.at(channel, y, x);
            return WindowSums{a, b, a * a, b * b, a * b};
        };
        std::vector<WindowSums> columns(first.width);
        for (int y = 0; y < first.height; ++y) {
            WindowSums window{};
            for (int x = 0; x < first.width; ++x) {
                slide(columns[x], pixel(y, x), 1);
                if (y >= side)
                    slide(columns[x], pixel(y - side, x), -1);
                slide(window, columns[x], 1);
                if (x >= side)
                    slide(window, columns[x - side], -1);
                if (y < side - 1 || x < side - 1)
                    continue;
                const double means = window[0] * window[1] / (count * count);
                const double squares = (window[0] * window[0] + window[1] * window[1]) / (count * count);
                const double covariance = (window[4] - count * means) / (count - 1);
                const double variances = (window[2] + window[3] - count * squares) / (count - 1);
                mean.merge({(2 * means + steadyMean) * (2 * covariance + steadySpread)
                                / ((squares + steadyMean) * (variances + steadySpread)),
                            1});
            }
        }
    }
    return mean;
}

class PictureTally {
public:
    explicit PictureTally(const TalliedOutput& output)
        : m_output(output)
    {
    }

    void add(const OutputPair& pair, const SampleOutputs& sample)
    {
        const std::optional<Planes> before = planesOf(pair.reference);
        const std::optional<Planes> after = planesOf(pair.other);
        if (!pair.isComparable() || !before || !after)
            return;
        ErrorSums error;
        error.add(before->values, after->values);
        const RatioSums squaredError{error.noise, static_cast<double>(error.count)};
        m_squaredError.of(sample.sample, m_output.setup).merge(squaredError);
        m_extremes.include(extremesOf(before->values));

        const Range usual = m_output.role.range;
        if (!m_output.isShown() || !(usual.high > usual.low))
            return;
        const RatioSums similarity = similarityOf(*before, *after, usual.high - usual.low);
        m_similarity.of(sample.sample, m_output.setup).merge(similarity);
        addSomeValues(m_scores, pair);
        if (error.noise > 0) {
            const double share = RatioSums::ratio(squaredError) / std::pow(usual.high - usual.low, 2);
            m_worst.add({.sample = sample.sample,
                         .output = m_output.role.name,
                         .share = std::min(std::sqrt(share), 1.0),
                         .summary = Message::tr("PSNR %1.").arg(decibelPhrase(sqnrDb(1, share))),
                         .floatPicture = fitToShow(pictureOf(*before, usual)),
                         .quantizedPicture = fitToShow(pictureOf(*after, usual))});
        }
    }

    void merge(const PictureTally& later)
    {
        m_squaredError.merge(later.m_squaredError);
        m_similarity.merge(later.m_similarity);
        m_extremes.include(later.m_extremes);
        m_scores.merge(later.m_scores);
        m_worst.merge(later.m_worst);
    }

    TaskReport report() const
    {
        const double range = static_cast<double>(m_extremes.high) - m_extremes.low;
        if (!(range > 0) || m_squaredError.total().whole == 0) {
            return {.idle = Message::tr("The float model's pictures are blank. Evaluate on real pictures, prepared as "
                                        "the model expects.")};
        }
        const Figure psnr = m_squaredError.estimate(psnrKey, {-exactSqnrDb, exactSqnrDb}, [&](const RatioSums& sums) {
            return sqnrDb(range * range, RatioSums::ratio(sums));
        });
        TaskReport report{
            .figures = {psnr},
            .sentence = psnr.value >= exactSqnrDb
                          ? Message::tr("The quantized model's pictures are the same as those of fp32.")
                          : Message::tr("The quantized model's pictures have a PSNR of %1 against those of fp32.")
                                .arg(decibelPhrase(psnr.value)),
            .evidence = {.scores = m_scores.items()}};
        if (std::isfinite(RatioSums::ratio(m_similarity.total())))
            report.figures.push_back(m_similarity.estimate(ssimKey, {-1, 1}, RatioSums::ratio));
        m_worst.report(report.evidence);
        return report;
    }

private:
    TalliedOutput m_output;
    Folds<RatioSums> m_squaredError;
    Folds<RatioSums> m_similarity;
    Extremes m_extremes;
    ScoreCloud m_scores;
    WorstSamples m_worst;
};

} // namespace

std::vector<Metric> imageMetrics()
{
    return {
        {.key = psnrKey,
         .title = Message::tr("PSNR"),
         .explanation = Message::tr("PSNR sets the range of fp32's pictures against the typical error of a pixel. "
                                    "Higher is better: at 40 dB the error is a hundredth of the range."),
         .unit = Metric::Unit::Decibels,
         .mainOf = Task::Image,
         .defaultLimit = 30,
         .tally = EachOutput<PictureTally, Task::Image>::make},
        {ssimKey, Message::tr("SSIM"), Message::tr("SSIM is 1 where both pictures have the same local structure.")}};
}

} // namespace ql
