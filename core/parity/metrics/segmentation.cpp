// A class for each pixel, judged class by class so that the background cannot outvote an object.

#include "core/parity/class_counts.h"
#include "core/parity/metrics/task_tally.h"
#include "core/parity/task/planes.h"

#include "core/parity/pixel_grid.h"
#include <ranges>

namespace ql {
namespace {

constexpr const char* meanIouKey = "mean_iou";

/// A few stray pixels of a class are no object, and would count as much as the largest one.
std::vector<int> classesPresent(const ClassCounts& counts)
{
    constexpr double shareOfForeground = 1e-3;
    const double least = shareOfForeground * counts.sum(counts.majority()).inFloat();
    std::vector<int> present;
    for (const auto& [index, count] : counts.classes) {
        if (count.inFloat() + count.gained > least)
            present.push_back(index);
    }
    return present;
}

double meanIouOver(const std::vector<int>& classes, const ClassCounts& counts)
{
    RatioSums mean;
    for (const int index : classes) {
        if (const ClassCount* count = findIn(counts.classes, index); count && !std::isnan(count->iou()))
            mean.merge({count->iou(), 1});
    }
    return RatioSums::ratio(mean);
}

double plainMeanIou(const ClassCounts& counts)
{
    RatioSums mean;
    for (const ClassCount& count : counts.classes | std::views::values)
        mean.merge({count.strict().iou(), 1});
    return RatioSums::ratio(mean);
}

class MaskTally {
public:
    explicit MaskTally(const TalliedOutput& output)
        : m_output(output)
    {
    }

    void add(const OutputPair& pair, const SampleOutputs& sample)
    {
        const Decisions decisions = decisionsOf(pair, m_output.role);
        const ClassCounts counts = decisions.counts();
        m_counts.of(sample.sample, m_output.setup).mergeSample(counts);
        const QSize size = decisions.positions.empty() ? QSize() : gridSizeOf(pair, m_output.role);
        if (!m_output.isShown() || size.isEmpty()
            || std::ssize(decisions.positions) < std::int64_t{size.width()} * size.height())
            return;
        const PixelGrid grid{decisions, size,
                             sample.source ? sample.source->pictureArea(sample.sample) : QRectF(0, 0, 1, 1)};
        if (sample.source)
            countAgainstLabels(grid, sample.source->labelMask(sample.sample), sample.sample);
        if (pair.isComparable() && !m_output.role.holdsDecisions)
            addSomeValues(m_scores, pair);
        if (counts.sum().lost == 0)
            return;
        const double iou = meanIouOver(classesPresent(counts), counts);
        m_worst.add({.sample = sample.sample,
                     .output = m_output.role.name,
                     .share = 1 - iou,
                     .summary = Message::tr("Mean IoU %1. Pixels that differ: %2.")
                                    .arg(percentPhrase(iou))
                                    .arg(percentPhrase(1 - counts.sum().strict().keptShare())),
                     .floatPicture = grid.mask(&Decisions::One::reference, shownPictureSide),
                     .quantizedPicture = grid.mask(&Decisions::One::other, shownPictureSide)});
    }

    void merge(const MaskTally& later)
    {
        m_counts.merge(later.m_counts);
        m_floatAgainstLabels.merge(later.m_floatAgainstLabels);
        m_otherAgainstLabels.merge(later.m_otherAgainstLabels);
        m_scores.merge(later.m_scores);
        m_worst.merge(later.m_worst);
    }

    TaskReport report() const
    {
        ClassCounts total = m_counts.total();
        if (total.classes.empty())
            return {};
        const std::vector<int> present = classesPresent(total);
        Figure mean = m_counts.estimate(meanIouKey, {0, 1}, std::bind_front(meanIouOver, present));
        mean.strict = plainMeanIou(total);
        std::erase_if(total.classes, [&](const auto& entry) { return std::ranges::count(present, entry.first) == 0; });
        TaskReport report{.figures = {mean},
                          .sentence = Message::tr("The quantized model's masks overlap those of fp32 by %1, as a mean "
                                                  "IoU over %2 classes.")
                                          .arg(percentPhrase(mean.value))
                                          .arg(present.size()),
                          .checks = {lostClassCheck(total)},
                          .evidence = {.classes = total.figures(&ClassCount::iou),
                                       .backgroundClass = total.majority(),
                                       .scores = m_scores.items()}};
        m_worst.report(report.evidence);
        if (total.sum(total.majority()).inFloat() == 0) {

            report.idle = Message::tr("The float model gives every pixel the same class. Evaluate on pictures in which "
                                      "there is something to find, prepared as the model expects.");
        }
        reportAgainstLabels(report);
        return report;
    }

private:
    void countAgainstLabels(const PixelGrid& grid, const QImage& labels, size_t sample)
    {
        Decisions ofFloat;
        Decisions ofOther;
        for (int y = 0; y < labels.height(); ++y) {
            const uchar* row = labels.constScanLine(y);
            for (int x = 0; x < labels.width(); ++x) {
                if (const Decisions::One* one = grid.at(x, y, labels.size()); one && row[x] != unlabelledPixel) {
                    ofFloat.positions.push_back({row[x], one->reference});
                    ofOther.positions.push_back({row[x], one->other});
                }
            }
        }
        if (!ofFloat.positions.empty()) {
            m_floatAgainstLabels.of(sample, m_output.setup).merge(ofFloat.counts());
            m_otherAgainstLabels.of(sample, m_output.setup).merge(ofOther.counts());
        }
    }

    void reportAgainstLabels(TaskReport& report) const
    {
        const ClassCounts total = m_floatAgainstLabels.total();
        if (total.classes.empty())
            return;
        const Figure ofFloat = m_floatAgainstLabels.estimate(metric_keys::floatIou, {0, 1}, plainMeanIou);
        report.figures.push_back(ofFloat);
        report.figures.push_back(m_otherAgainstLabels.estimate(metric_keys::quantizedIou, {0, 1}, plainMeanIou));
        // Painting everything as background gets that class right, and nothing else.
        if (total.classes.size() > 1 && ofFloat.value <= 1 / static_cast<double>(total.classes.size()))
            report.notices.push_back(floatAtChance(metricOf(metric_keys::floatIou), ofFloat.value));
    }

    TalliedOutput m_output;
    Folds<ClassCounts> m_counts;
    Folds<ClassCounts> m_floatAgainstLabels;
    Folds<ClassCounts> m_otherAgainstLabels;
    ScoreCloud m_scores;
    WorstSamples m_worst;
};

} // namespace

std::vector<Metric> segmentationMetrics()
{
    const Message againstLabels = Message::tr("The mean IoU of the classes, against the label masks.");
    return {{.key = meanIouKey,
             .title = Message::tr("Mean IoU"),
             .explanation = Message::tr("IoU is the area that both models give a class, over the area that either "
                                        "does. Each class counts alike in the mean, and near ties do not count."),
             .unit = Metric::Unit::Share,
             .mainOf = Task::Segmentation,
             .defaultLimit = 0.90,
             .tally = EachOutput<MaskTally, Task::Segmentation>::make},
            {metric_keys::floatIou, Message::tr("IoU of fp32"), againstLabels, Metric::Unit::Share},
            {metric_keys::quantizedIou, Message::tr("IoU of the quantized model"), againstLabels, Metric::Unit::Share}};
}

} // namespace ql
