// A tag for each token or frame. The tag that most have, such as "O" or CTC's blank, would outvote all others.

#include "core/parity/class_counts.h"
#include "core/parity/class_tally.h"
#include "core/parity/metrics/task_tally.h"

namespace ql {
namespace {

constexpr const char* tagF1Key = "tag_f1";

class TagTally {
public:
    explicit TagTally(const TalliedOutput& output)
        : m_output(output)
    {
    }

    void add(const OutputPair& pair, const SampleOutputs& sample)
    {
        const Decisions decisions = decisionsOf(pair, m_output.role);
        const ClassCounts counts = decisions.counts();
        m_counts.of(sample.sample, m_output.setup).mergeSample(counts);
        if (m_output.isShown())
            show(pair, decisions, counts.sum().lost, sample.sample);
    }

    void merge(const TagTally& later)
    {
        m_counts.merge(later.m_counts);
        m_scores.merge(later.m_scores);
        m_worst.merge(later.m_worst);
    }

    TaskReport report() const
    {
        ClassCounts total = m_counts.total();
        const std::optional<int> background = total.majority();
        total.classes.erase(background.value_or(0));
        const ClassCount all = total.sum();
        TaskReport report{.evidence = {.classes = total.figures(&ClassCount::f1),
                                       .backgroundClass = background,
                                       .scores = m_scores.items()}};
        m_worst.report(report.evidence);
        if (all.inFloat() + all.gained > 0)
            report.figures = {f1Figure(tagF1Key, m_counts, background)};
        if (all.inFloat() == 0) {
            report.idle = Message::tr("The float model gives every token the same tag. Evaluate on samples in which "
                                      "there is something to tag.");
            return report;
        }
        report.checks = {lostClassCheck(total)};
        report.sentence =
            Message::tr(
                "The quantized model keeps %1 of the %2 tags that fp32 gives other than its commonest, and adds %3.")
                .arg(percentPhrase(all.keptShare()))
                .arg(wholeCount(all.inFloat()))
                .arg(wholeCount(all.gained));
        return report;
    }

private:
    void show(const OutputPair& pair, const Decisions& decisions, double differing, size_t sample)
    {
        constexpr size_t mostListed = 512;
        Disagreement entry{.sample = sample, .output = m_output.role.name};
        listTags(entry, pair, m_output.role, decisions, mostListed);
        for (size_t at = 0; m_output.role.classAxis && at < entry.floatItems.size(); ++at) {
            m_scores.add({static_cast<float>(entry.floatItems[at].prediction.confidence),
                          static_cast<float>(entry.quantizedItems[at].prediction.confidence)});
        }
        if (differing == 0)
            return;
        entry.share = differing / static_cast<double>(decisions.positions.size());
        entry.summary =
            Message::tr("Tags that differ: %1 of %2.").arg(wholeCount(differing)).arg(decisions.positions.size());
        m_worst.add(std::move(entry));
    }

    TalliedOutput m_output;
    Folds<ClassCounts> m_counts;
    ScoreCloud m_scores;
    WorstSamples m_worst;
};

} // namespace

std::vector<Metric> taggingMetrics()
{
    return {{.key = tagF1Key,
             .title = Message::tr("Tag F1"),
             .explanation = Message::tr("Tag F1 is 100% where both models tag alike. The commonest tag, which stands "
                                        "for nothing, is left out, and so are near ties."),
             .unit = Metric::Unit::Share,
             .mainOf = Task::Tagging,
             .defaultLimit = 0.95,
             .tally = EachOutput<TagTally, Task::Tagging>::make}};
}

} // namespace ql
