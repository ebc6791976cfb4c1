// Values that are read as they stand. It also judges every output whose task is unknown or a guess.

#include "core/parity/centred_sums.h"
#include "core/parity/metrics/task_tally.h"

#include <ranges>

namespace ql {
namespace {

class QuantityTally {
public:
    explicit QuantityTally(const TalliedOutput& output)
        : m_output(output)
    {
    }

    void add(const OutputPair& pair, const SampleOutputs& sample)
    {
        if (!pair.isComparable() || pair.reference.size() == 0)
            return;
        const AxisSplit split = splitAround(pair.reference.shape(), pair.channelAxis);
        m_sums.of(sample.sample, m_output.setup).add(pair.reference.values<float>(), pair.other.values<float>(), split);
        m_error.add(pair.reference.values<float>(), pair.other.values<float>());
        if (m_output.isShown()) {
            addToPlots(pair, split);
            noteLargestErrors(pair, split, sample.sample);
        }
    }

    void merge(const QuantityTally& later)
    {
        m_sums.merge(later.m_sums);
        m_error.merge(later.m_error);
        for (const auto& [channel, cloud] : later.m_scores)
            m_scores[channel].merge(cloud);
        m_worst.merge(later.m_worst);
    }

    TaskReport report() const
    {
        if (m_error.count == 0)
            return {};
        const std::optional<Figure> figure =
            centredSqnrFigure(metric_keys::centredSqnr, m_sums, !m_output.role.guessed);
        if (!figure) {
            return {.figures = {{metric_keys::centredSqnr, m_error.figures().sqnrDb}}, .idle = sameAnswerThroughout()};
        }
        const Message sentence =
            figure->value >= exactSqnrDb
                ? Message::tr("The quantized model's values are the same as those of fp32.")
                : Message::tr(
                      "The quantized model's error is up to %1 of how much fp32's values vary, in the output “%2”.");
        TaskReport report{.figures = {*figure},
                          .sentence =
                              sentence.arg(percentPhrase(std::pow(10, -figure->value / 20))).arg(m_output.role.name),
                          .evidence = {.classes = channelFigures()}};
        const int worstChannel = report.evidence.classes.front().index;
        if (const ScoreCloud* cloud = findIn(m_scores, m_scores.contains(allChannels) ? allChannels : worstChannel))
            report.evidence.scores = cloud->items();
        m_worst.report(report.evidence);
        return report;
    }

private:
    static constexpr int allChannels = -1;

    /// A few quantities may have units of their own, so only the worst is plotted.
    void addToPlots(const OutputPair& pair, AxisSplit split)
    {
        constexpr size_t fewQuantities = 16;
        if (split.length > fewQuantities || std::cmp_not_equal(pair.reference.size(), split.length)) {
            addSomeValues(m_scores[allChannels], pair);
            return;
        }
        for (int channel = 0; channel < pair.reference.size(); ++channel) {
            const ScatterPoint point{pair.reference.values<float>()[channel], pair.other.values<float>()[channel]};
            if (std::isfinite(point.reference + point.quantized))
                m_scores[channel].add(point);
        }
    }

    std::vector<ClassFigure> channelFigures() const
    {
        constexpr size_t mostListed = 256;
        const CentredSums total = m_sums.total().byChannel();
        std::vector<ClassFigure> channels;
        for (size_t channel = 0; channel < total.channelCount(); ++channel) {
            if (total.deviation(channel) > 0)
                channels.push_back({.index = static_cast<int>(channel), .score = total.sqnrDbOf({channel})});
        }
        std::ranges::stable_sort(channels, {}, &ClassFigure::score);
        channels.resize(std::min(channels.size(), mostListed));
        return channels;
    }

    void noteLargestErrors(const OutputPair& pair, AxisSplit split, size_t sample)
    {
        constexpr size_t mostListed = 8;
        const std::span before = pair.reference.values<float>();
        const std::span after = pair.other.values<float>();

        // Beside the range of its own channel, since another may be a million times as wide.
        const auto errorAt = [&](size_t at) {
            const Range range = m_output.role.rangeOf(channelAt(split, at));
            const double error = std::abs(after[at] - before[at]);
            return error > 0 && std::isfinite(error) ? error / (error + std::max(range.high - range.low, 0.0)) : 0;
        };
        std::vector<size_t> largest(std::min(mostListed, before.size()));
        std::ranges::partial_sort_copy(std::views::iota(size_t{0}, before.size()), largest, std::greater(), errorAt,
                                       errorAt);
        const size_t worst = largest.front();
        if (errorAt(worst) == 0)
            return;
        Disagreement entry{.sample = sample,
                           .output = m_output.role.name,
                           .share = errorAt(worst),
                           .summary = Message::tr("Channel %1 is off by %2.")
                                          .arg(channelAt(split, worst))
                                          .arg(numberPhrase(after[worst] - before[worst]))};
        for (const size_t at : largest) {
            const auto channel = static_cast<int>(channelAt(split, at));
            entry.floatItems.push_back({{channel, {}, before[at]}});
            entry.quantizedItems.push_back({{channel, {}, after[at]}});
        }
        m_worst.add(std::move(entry));
    }

    TalliedOutput m_output;
    Folds<CentredSums> m_sums;
    ErrorSums m_error;
    /// By channel.
    std::map<int, ScoreCloud> m_scores;
    WorstSamples m_worst;
};

} // namespace

std::vector<Metric> regressionMetrics()
{
    return {{.key = metric_keys::centredSqnr,
             .title = Message::tr("SQNR about the mean"),
             .explanation = Message::tr("It sets how much fp32's values vary against the error, in the worst channels. "
                                        "At 20 dB the error is a tenth of that variation, and at 40 dB a hundredth."),
             .unit = Metric::Unit::Decibels,
             .mainOf = Task::Regression,
             .defaultLimit = 20,
             .tally = EachOutput<QuantityTally, Task::Regression>::make}};
}

} // namespace ql
