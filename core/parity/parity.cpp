#include "core/parity/parity.h"

#include "core/parity/figure_arguments.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

constexpr double zOf95Percent = 1.959963984540054;

Verdict passedIf(bool holds)
{
    return holds ? Verdict::Passed : Verdict::Failed;
}

/// Enough decimals to tell a figure from the threshold that it only just misses or meets.
int decimalsToTellApart(double figure, double threshold)
{
    return figure != threshold && std::abs(figure - threshold) < 0.1 ? 3 : 1;
}

Message atLeast(const Message& value)
{
    return Message::tr("at least %1").arg(value);
}

Message atMost(const Message& value)
{
    return Message::tr("at most %1").arg(value);
}

std::optional<std::int64_t> samplesThatSettle(const Agreement& agreement, double threshold, std::int64_t samples)
{
    // Wilson's lower bound reaches t at n = z² t (1 − t) / (rate − t)².
    const double lead = agreement.rate - threshold;
    const double decisions = zOf95Percent * zOf95Percent * threshold * (1 - threshold) / (lead * lead);
    const double needed = std::ceil(decisions * static_cast<double>(samples) / agreement.effectiveDecisions);
    constexpr double beyondReach = 1e9;
    if (!(needed < beyondReach))
        return std::nullopt;
    return std::max(static_cast<std::int64_t>(needed), samples + 1);
}

void checkAgreement(Judgement& judgement, const Parity& parity, const OutputParity& output, const Message& title)
{
    const Agreement& agreement = *output.agreement;
    const double threshold = *judgement.thresholds.minAgreement;
    const Message needed = percentPhrase(threshold);
    const Message rate = percentPhrase(agreement.rate, decimalsToTellApart(agreement.rate * 100, threshold * 100));
    const Message low =
        percentPhrase(agreement.interval.low, decimalsToTellApart(agreement.interval.low * 100, threshold * 100));
    ParityCheck check{"agreement", passedIf(agreement.rate >= threshold), title, atLeast(needed), rate};
    if (check.verdict == Verdict::Failed) {
        check.explanation = Message::tr("Top-1 agreement is %1, below the required %2.").arg(rate).arg(needed);
    } else if (agreement.interval.low < threshold) {
        check.verdict = Verdict::Inconclusive;
        const std::optional<std::int64_t> settle = samplesThatSettle(agreement, threshold, parity.samples);
        judgement.samplesToSettle = std::max(judgement.samplesToSettle, settle);
        const Message sentence =
            settle ? Message::tr("Top-1 agreement is %1, but on %2 samples it could truly be as low as %3, below the "
                                 "required %4. About %5 samples would settle it.")
                   : Message::tr("Top-1 agreement is %1, but on %2 samples it could truly be as low as %3, below the "
                                 "required %4. No number of samples settles an agreement so close to the threshold.");
        check.explanation = sentence.arg(rate).arg(parity.samples).arg(low).arg(needed).arg(settle.value_or(0));
    }
    judgement.checks.push_back(check);
}

void checkAgreements(Judgement& judgement, const Parity& parity)
{
    const auto classified = std::ranges::count_if(parity.outputs, [](const auto& one) { return !!one.agreement; });
    if (classified == 0) {
        judgement.checks.push_back({"agreement", Verdict::NotChecked, Message::tr("Top-1 agreement"),
                                    atLeast(percentPhrase(*judgement.thresholds.minAgreement)),
                                    Message::tr("no output has classes"),
                                    Message::tr("The threshold on agreement does not apply, because no output has a "
                                                "class axis. SQNR decides in its place.")});
    }
    for (const OutputParity& output : parity.outputs) {
        if (output.agreement) {
            checkAgreement(judgement, parity, output,
                           classified == 1 ? Message::tr("Top-1 agreement")
                                           : Message::tr("Top-1 agreement of %1").arg(output.name));
        }
    }
}

/// A threshold of the user's covers scores of classes too; the default one leaves those to the agreement.
void checkSqnr(Judgement& judgement, const Parity& parity)
{
    const bool chosen = judgement.thresholds.minSqnrDb.has_value();
    const OutputParity* worst = nullptr;
    for (const OutputParity& output : parity.outputs) {
        const bool covered = output.values > 0 && (!output.agreement || (chosen && output.classAxis));
        if (covered && (!worst || output.error.sqnrDb < worst->error.sqnrDb))
            worst = &output;
    }
    if (!worst)
        return;
    const double threshold = judgement.thresholds.minSqnrDb.value_or(defaultMinSqnrDb);
    judgement.thresholds.minSqnrDb = threshold;
    const Message measured = decibelPhrase(worst->error.sqnrDb, decimalsToTellApart(worst->error.sqnrDb, threshold));
    judgement.checks.push_back({"sqnr", passedIf(worst->error.sqnrDb >= threshold),
                                parity.outputs.size() == 1 ? Message::tr("Output SQNR")
                                                           : Message::tr("Lowest output SQNR (%1)").arg(worst->name),
                                atLeast(decibelPhrase(threshold)), measured,
                                Message::tr("The output %1 has an SQNR of %2, below the required %3.")
                                    .arg(worst->name)
                                    .arg(measured)
                                    .arg(decibelPhrase(threshold))});
}

void checkErrorLimits(Judgement& judgement, const Parity& parity)
{
    const auto check = [&](const char* kind, const Message& title, const Message& sentence, double value,
                           std::optional<double> limit) {
        if (limit) {
            judgement.checks.push_back({kind, passedIf(value <= *limit), title, atMost(numberPhrase(*limit)),
                                        numberPhrase(value), sentence.arg(value).arg(*limit)});
        }
    };
    check("max_abs_error", Message::tr("Largest error"), Message::tr("The largest error is %1, above the limit of %2."),
          parity.maxAbsError, judgement.thresholds.maxAbsError);
    check("mean_abs_error", Message::tr("Mean error"), Message::tr("The mean error is %1, above the limit of %2."),
          parity.meanAbsError, judgement.thresholds.maxMeanAbsError);
}

ParityCheck accuracyCheck(const Parity& parity, double limit)
{
    const auto points = [](double share) { return Message::tr("%1 points").arg(share * 100, 'f', 2); };
    ParityCheck check{"accuracy_drop",
                      Verdict::Inconclusive,
                      Message::tr("Loss of accuracy"),
                      atMost(points(limit)),
                      Message::tr("not measured"),
                      Message::tr("The loss of accuracy has a limit, but there are no labels that fit the model.")};
    if (parity.accuracy) {
        // The difference of two shares is inexact, and a loss of exactly the limit is within it.
        constexpr double rounding = 1e-12;
        const double drop = parity.accuracy->floatRate - parity.accuracy->quantizedRate;
        check.verdict = passedIf(drop <= limit + rounding);
        check.measured = points(drop);
        check.explanation =
            Message::tr("Accuracy falls by %1, more than the limit of %2.").arg(points(drop)).arg(points(limit));
    }
    return check;
}

ParityCheck speedCheck(double speedup, double threshold)
{
    return {"speedup",
            passedIf(speedup >= threshold),
            Message::tr("Speed over fp32"),
            atLeast(ratioPhrase(threshold)),
            ratioPhrase(speedup),
            Message::tr("The model runs at %1 the speed of fp32, below the required %2.")
                .arg(ratioPhrase(speedup))
                .arg(ratioPhrase(threshold))};
}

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
                   Message::tr("The output %1 is NaN or infinite in only one of the models (values affected: %2)."),
                   [](const OutputParity& output) { return output.nonFinite; }));
    judgement.checks.push_back(faultCheck(
        parity, "collapsed_channels", Message::tr("Output channels that became constant"),
        Message::tr("In the output %1, channels that vary in fp32 have become constant (channels affected: %2)."),
        [](const OutputParity& output) { return output.collapsedChannels.size(); }));
    const ParityCheck shapes =
        faultCheck(parity, "shapes", Message::tr("Samples whose outputs differ in shape"),
                   Message::tr("The output %1 has another shape than in fp32 (samples affected: %2)."),
                   [](const OutputParity& output) { return output.shapeMismatches; });
    if (shapes.verdict != Verdict::Passed)
        judgement.checks.push_back(shapes);

    if (std::ranges::none_of(parity.outputs, &OutputParity::values)) {
        judgement.checks.push_back({"compared", Verdict::Inconclusive, Message::tr("Values compared"),
                                    atLeast(numberPhrase(1)), Message::tr("none"),
                                    Message::tr("No output held any numbers to compare.")});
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

Judgement judgeParity(const Parity& parity, const Thresholds& thresholds, std::optional<double> speedup)
{
    Judgement judgement{.thresholds = thresholds};
    const bool onlyDecisions = std::ranges::none_of(
        parity.outputs, [](const OutputParity& output) { return output.classAxis || !output.agreement; });
    if (parity.agreement && !thresholds.minAgreement && (!thresholds.minSqnrDb || onlyDecisions))
        judgement.thresholds.minAgreement = defaultMinAgreement;
    if (judgement.thresholds.minAgreement)
        checkAgreements(judgement, parity);
    checkSqnr(judgement, parity);
    checkErrorLimits(judgement, parity);
    if (thresholds.maxAccuracyDrop)
        judgement.checks.push_back(accuracyCheck(parity, *thresholds.maxAccuracyDrop));
    if (thresholds.minSpeedup && speedup)
        judgement.checks.push_back(speedCheck(*speedup, *thresholds.minSpeedup));
    checkFaults(judgement, parity);
    conclude(judgement, parity.samples);
    return judgement;
}

Range wilsonInterval(double rate, double count)
{
    if (count <= 0)
        return {0, 1};
    const double spread = zOf95Percent * zOf95Percent / count;
    const double centre = (rate + spread / 2) / (1 + spread);
    const double half = std::sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread);
    return {rate == 0 ? 0 : centre - half, rate == 1 ? 1 : centre + half};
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
