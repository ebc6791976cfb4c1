// The checks that hold whatever the metrics are, and the verdict that all the checks add up to.

#include "core/parity/metrics/metrics.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

/// A fault that no output may have. `sentence` takes the first faulty output's name and its count.
template <typename Count>
ParityCheck faultCheck(const Parity& parity, const char* kind, const Message& title, const Message& sentence,
                       const Count& countOf)
{
    ParityCheck check{kind, Verdict::Passed, title, Message::tr("none"), Message::tr("none")};
    std::int64_t total = 0;
    for (const OutputParity& output : parity.outputs) {
        const auto count = static_cast<std::int64_t>(countOf(output));
        if (count > 0 && total == 0)
            check.explanation = sentence.arg(output.name).arg(count);
        total += count;
    }
    if (total > 0) {
        check.verdict = Verdict::Failed;
        check.measured = Message::tr("%1", "a number alone").arg(total);
    }
    return check;
}

void checkFaults(Judgement& judgement, const Parity& parity)
{
    judgement.checks.push_back(
        faultCheck(parity, "finite", Message::tr("New NaN or infinite values"),
                   Message::tr("The output “%1” is NaN or infinite in only one of the models (values affected: %2)."),
                   [](const OutputParity& output) { return output.nonFinite; }));
    judgement.checks.push_back(faultCheck(
        parity, "collapsed_channels", Message::tr("Output channels that became constant"),
        Message::tr("In the output “%1”, channels that vary in fp32 have become constant (channels affected: %2)."),
        [](const OutputParity& output) { return output.collapsedChannels.size(); }));
    const ParityCheck shapes =
        faultCheck(parity, "shapes", Message::tr("Samples whose outputs differ in shape"),
                   Message::tr("The output “%1” has another shape than in fp32 (samples affected: %2)."),
                   [](const OutputParity& output) { return output.shapeMismatches; });
    if (shapes.verdict != Verdict::Passed)
        judgement.checks.push_back(shapes);

    if (!parity.agreement && std::ranges::none_of(parity.outputs, &OutputParity::values)) {
        judgement.checks.push_back(
            {"compared", Verdict::Inconclusive, Message::tr("Values compared"), atLeast(numberPhrase(1)),
             Message::tr("none"),
             Message::tr(
                 "No output held any numbers to compare. Evaluate on samples for which the model gives some.")});
    }
}

void conclude(Judgement& judgement, std::int64_t samples)
{
    for (ParityCheck& check : judgement.checks) {
        if (check.verdict == Verdict::Passed)
            check.explanation = {};
    }
    judgement.figuresMeetThresholds = std::ranges::count(judgement.checks, Verdict::Failed, &ParityCheck::verdict) == 0;
    for (const Verdict verdict : {Verdict::Failed, Verdict::Inconclusive}) {
        const auto found = std::ranges::find(judgement.checks, verdict, &ParityCheck::verdict);
        if (found != judgement.checks.end()) {
            judgement.verdict = verdict;
            judgement.summary = found->explanation;
            return;
        }
    }
    judgement.verdict = Verdict::Passed;
    judgement.summary = Message::tr("The quantized model meets every threshold on %1 evaluation sample(s).", nullptr,
                                    static_cast<int>(samples))
                            .arg(samples);
}

} // namespace

Judgement judgeParity(const Parity& parity, const Thresholds& thresholds, const std::vector<ParityCheck>& more,
                      const std::vector<Metric>& metrics)
{
    Judgement judgement{.thresholds = thresholds};
    for (const Metric& metric : metrics) {
        if (metric.judge)
            metric.judge(parity, thresholds, judgement);
        else if (metric.defaultLimit)
            judgeScore(metric, parity, thresholds, judgement);
    }
    // More samples would not settle what these say, so they lead.
    const auto firstDoubt = std::ranges::find(judgement.checks, Verdict::Inconclusive, &ParityCheck::verdict);
    const auto next = judgement.checks.insert(firstDoubt, more.begin(), more.end()) + std::ssize(more);
    judgement.checks.insert(next, parity.objections.begin(), parity.objections.end());
    checkFaults(judgement, parity);
    conclude(judgement, parity.samples);
    return judgement;
}

Message verdictTitle(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Passed:
        return Message::tr("Passed");
    case Verdict::Failed:
        return Message::tr("Failed");
    case Verdict::Inconclusive:
        return Message::tr("Inconclusive");
    case Verdict::NotChecked:
        break;
    }
    return Message::tr("Not checked");
}

} // namespace ql
