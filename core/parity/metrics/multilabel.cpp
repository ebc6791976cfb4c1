// Labels that are each on or off by themselves, such as a photograph's tags or speech in a frame.

#include "core/parity/axis_split.h"
#include "core/parity/class_counts.h"
#include "core/parity/metrics/task_tally.h"

namespace ql {
namespace {

constexpr const char* labelF1Key = "label_f1";

class SwitchTally {
public:
    explicit SwitchTally(const TalliedOutput& output)
        : m_output(output)
    {
    }

    void add(const OutputPair& pair, const SampleOutputs& sample)
    {
        if (!pair.isComparable())
            return;
        const AxisSplit split = splitAround(pair.reference.shape(), pair.channelAxis);
        const std::span actual = pair.other.values<float>();
        ClassCounts counts;
        ClassCount off;
        Disagreement entry{.sample = sample.sample, .output = m_output.role.name};
        for (size_t at = 0; at < actual.size(); ++at) {
            const float before = probabilityOf(pair.reference.values<float>()[at], m_output.role);
            const float after = probabilityOf(actual[at], m_output.role);
            countSwitch(off, -before, -after, std::nextafter(-0.5, -1));
            // Of many labels nearly all are far off, and would hide the others in the plot.
            if (m_output.isShown() && (actual.size() == 1 || std::max(before, after) > scoreTieWidth))
                m_scores.add({before, after});
            if (!(before > 0.5 || after > 0.5))
                continue;
            const auto label = static_cast<int>(channelAt(split, at));
            countSwitch(counts.classes[label], before, after, 0.5);
            list(entry, label, before, after);
        }
        const ClassCount all = counts.sum();
        m_counts.of(sample.sample, m_output.setup).mergeSample(std::move(counts));
        m_off.mergeSample({{{-1, off}}});
        if (m_output.isShown() && all.lost + all.gained > 0) {
            entry.share = 1 - all.f1();
            entry.summary = Message::tr("Labels lost: %1. Labels gained: %2.")
                                .arg(wholeCount(all.lost))
                                .arg(wholeCount(all.gained));
            m_worst.add(std::move(entry));
        }
    }

    void merge(const SwitchTally& later)
    {
        m_counts.merge(later.m_counts);
        m_off.merge(later.m_off);
        m_scores.merge(later.m_scores);
        m_worst.merge(later.m_worst);
    }

    TaskReport report() const
    {
        ClassCounts total = m_counts.total();
        const ClassCount all = total.sum();
        TaskReport report{.evidence = {.classes = total.figures(&ClassCount::f1), .scores = m_scores.items()}};
        m_worst.report(report.evidence);
        if (all.inFloat() == 0 || m_off.sum().inFloat() == 0) {
            report.idle =
                Message::tr("The float model has every label on, or every label off, in all samples. Evaluate "
                            "on samples of both kinds, prepared as the model expects.");
        }
        if (all.inFloat() + all.gained == 0)
            return report;
        report.figures = {f1Figure(labelF1Key, m_counts)};
        // Where nearly all is on, F1 would not miss the few that are off.
        total.merge(m_off);
        report.checks = {lostClassCheck(total)};
        if (all.inFloat() > 0) {
            report.sentence =
                Message::tr("The quantized model keeps %1 of the %2 labels that fp32 turns on, and adds %3.")
                    .arg(percentPhrase(all.keptShare()))
                    .arg(wholeCount(all.inFloat()))
                    .arg(wholeCount(all.gained));
        }
        return report;
    }

private:
    static void list(Disagreement& entry, int label, float before, float after)
    {
        constexpr size_t mostListed = 32;
        const bool changed = (before > 0.5) != (after > 0.5);
        // It orders the samples that differ equally.
        if (changed)
            entry.floatTop.confidence = std::max<double>(entry.floatTop.confidence, std::abs(after - before));
        if (entry.floatItems.size() < (changed ? mostListed : mostListed / 2)) {
            entry.floatItems.push_back({{label, {}, before}, {}, changed});
            entry.quantizedItems.push_back({{label, {}, after}, {}, changed});
        }
    }

    TalliedOutput m_output;
    Folds<ClassCounts> m_counts;
    ClassCounts m_off;
    ScoreCloud m_scores;
    WorstSamples m_worst;
};

} // namespace

std::vector<Metric> multilabelMetrics()
{
    return {{.key = labelF1Key,
             .title = Message::tr("Label F1"),
             .explanation = Message::tr("Label F1 is 100% where both models turn the same labels on, and falls with "
                                        "each label that is lost or gained. Scores that stay near 0.5 do not count."),
             .unit = Metric::Unit::Share,
             .mainOf = Task::Multilabel,
             .defaultLimit = 0.95,
             .tally = EachOutput<SwitchTally, Task::Multilabel>::make}};
}

} // namespace ql
