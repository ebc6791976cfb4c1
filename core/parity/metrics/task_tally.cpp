#include "core/parity/metrics/task_tally.h"

namespace ql {

void WorstSamples::add(Disagreement entry)
{
    ++m_count;
    m_entries.push_back(std::move(entry));
    keepWorst();
}

void WorstSamples::merge(const WorstSamples& later)
{
    m_count += later.m_count;
    m_entries.insert(m_entries.end(), later.m_entries.begin(), later.m_entries.end());
    keepWorst();
}

void WorstSamples::keepWorst()
{
    constexpr size_t most = 24;
    std::ranges::stable_sort(m_entries, std::greater(), [](const Disagreement& entry) {
        return std::pair(entry.share, entry.floatTop.confidence);
    });
    m_entries.resize(std::min(m_entries.size(), most));
}

void WorstSamples::report(TaskEvidence& into) const
{
    into.disagreements = m_entries;
    into.disagreeingSamples = m_count;
}

void addSomeValues(ScoreCloud& cloud, const OutputPair& pair)
{
    constexpr size_t few = 32;
    const std::span before = pair.reference.values<float>();
    const std::span after = pair.other.values<float>();
    // An odd step does not keep to one column of a picture.
    for (size_t at = 0; at < before.size(); at += (before.size() / few) | 1U) {
        if (std::isfinite(before[at] + after[at]))
            cloud.add({before[at], after[at]});
    }
}

Notice floatAtChance(const Metric& metric, double value)
{
    return {kinds::floatNearChance,
            Message::tr("%1 against the labels is only %2, which is no better than guessing. Correct the "
                        "preprocessing or the labels.")
                .arg(metric.title)
                .arg(metric.phrase(value))};
}

void adoptWorst(std::vector<TaskReport> reports, Task task, Comparison& into)
{
    Parity& parity = into.parity;
    // An output that shows nothing has no figure, and so leads only where all do.
    TaskReport& worst = *std::ranges::min_element(reports, {}, [](const TaskReport& report) {
        return std::tuple(report.figures.empty(), report.figures.empty() ? 0 : report.figures.front().value,
                          !report.idle.isEmpty());
    });
    std::ranges::copy(worst.figures, std::back_inserter(parity.figures));
    std::ranges::copy(worst.notices, std::back_inserter(into.notices));
    for (const TaskReport& report : reports) {
        if (&report != &worst)
            std::ranges::copy(report.figures, std::back_inserter(parity.furtherFigures));
        std::ranges::copy_if(report.checks, std::back_inserter(parity.objections), [&](const ParityCheck& check) {
            return check.verdict != Verdict::Passed || (&report == &worst && parity.task && parity.task->task == task);
        });
    }
    if (!parity.task || parity.task->task != task)
        return;
    parity.sentence = worst.idle.isEmpty() ? worst.sentence : Message();
    into.evidence = std::move(worst.evidence);
    if (worst.idle.isEmpty())
        return;
    parity.objections.push_back(idleFloatCheck(worst.idle, *parity.task));
}

ParityCheck idleFloatCheck(const Message& reason, const FoundTask& found)
{
    // A task that was misread makes a sound model look idle too.
    const bool guessed = found.source >= FoundTask::Source::Graph && found.task != Task::Regression;
    return {idleFloatKind,
            Verdict::Inconclusive,
            Message::tr("The float model at work"),
            Message::tr("varied answers"),
            Message::tr("too few"),
            guessed ? Message::tr("%1 If the model does another task, set that.").arg(reason) : reason};
}

Message sameAnswerThroughout()
{
    return Message::tr("The float model gives every sample the same answer. Evaluate on varied samples, prepared as "
                       "the model expects.");
}

QImage fitToShow(const QImage& picture, int longestSide)
{
    const bool fits = std::max(picture.width(), picture.height()) <= longestSide;
    return fits ? picture : picture.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace ql
