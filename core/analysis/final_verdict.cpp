#include "core/analysis/final_verdict.h"

#include "core/analysis/integer_share.h"
#include "core/analysis/target_scope.h"
#include "core/parity/metrics/metrics.h"
#include "core/parity/task/generation_task.h"

namespace ql {
namespace {

/// With fewer, a fault that strikes one input in seven still goes unseen one time in twenty.
constexpr std::int64_t fewestDistinctSamples = 20;
constexpr const char* tooFewSamples = "too_few_samples";
/// With fewer, the divergence has no 99th percentile.
constexpr std::int64_t fewestPositions = 100;
constexpr const char* tooFewPositions = "too_few_positions";

/// A notice that leaves a verdict without ground. Each such notice ends with the step that settles it.
struct Doubt {
    std::vector<std::string_view> kinds;
    Message title;
    Message required;
    Message measured;
};

const Doubt& preprocessingDoubt()
{
    static const Doubt doubt{
        {kinds::preprocessingGuessed, kinds::sizeGuessed, kinds::preprocessingNotFollowed, kinds::bytesNotPreprocessed},
        Message::tr("Preprocessing"),
        Message::tr("confirmed"),
        Message::tr("a guess")};
    return doubt;
}

std::vector<Doubt> allDoubts()
{
    return {
        Doubt{{kinds::randomOutputs},
              Message::tr("Noise in the model"),
              Message::tr("repeatable"),
              Message::tr("random")},
        Doubt{{kinds::inputFilled}, Message::tr("Data for every input"), Message::tr("given"), Message::tr("zeros")},
        preprocessingDoubt(),
        Doubt{{kinds::floatNearChance, kinds::labelsShifted},
              Message::tr("The float model on the labels"),
              Message::tr("better than chance"),
              Message::tr("at chance")},
        Doubt{{kinds::evaluatedOnCalibration},
              Message::tr("Samples shared with calibration"),
              Message::tr("none"),
              Message::tr("some")},
    };
}

std::vector<ParityCheck> doubtsAmong(const Notices& notices)
{
    std::vector<ParityCheck> checks;
    for (const Doubt& doubt : allDoubts()) {
        for (const Notice& notice : notices) {
            if (std::ranges::count(doubt.kinds, notice.kind) > 0)
                checks.push_back(
                    {notice.kind, Verdict::Inconclusive, doubt.title, doubt.required, doubt.measured, notice.message});
        }
    }
    return checks;
}

ParityCheck speedCheck(const RunResult& result, double limit)
{
    const std::optional<Latency>& latency = result.latency;
    const Message title = Message::tr("Speed over fp32");
    if (!latency) {
        return uncheckedLimit(
            "speedup", title, atLeast(ratioPhrase(limit)),
            result.whyNoSpeed.isEmpty()
                ? Message::tr("Speed has a limit, but was not measured. Quantize again with that limit set.")
                : Message::tr("Speed has a limit, which could not be checked. %1").arg(result.whyNoSpeed));
    }
    const Range interval = latency->speedupInterval.value_or(Range{latency->speedup, latency->speedup});
    const Verdict verdict = interval.low >= limit ? Verdict::Passed
                          : interval.high < limit ? Verdict::Failed
                                                  : Verdict::Inconclusive;
    const Message sentence =
        verdict == Verdict::Failed
            ? Message::tr("The model runs at %1 the speed of fp32, below the required %2.")
            : Message::tr("The model runs at %1 the speed of fp32, which the timings cannot tell from "
                          "the required %2. Time it again on a quiet machine.");
    return {"speedup",
            verdict,
            title,
            atLeast(ratioPhrase(limit)),
            ratioPhrase(latency->speedup),
            sentence.arg(ratioPhrase(latency->speedup)).arg(ratioPhrase(limit))};
}

void judgeUnchecked(Judgement& judgement, const Thresholds& thresholds)
{
    if (thresholds == Thresholds())
        return;
    judgement.verdict = Verdict::Inconclusive;
    judgement.summary =
        Message::tr("Limits are set, but nothing was compared. Verify on evaluation data, or remove the limits.");
    judgement.checks = {
        uncheckedLimit("compared", Message::tr("Values compared"), atLeast(numberPhrase(1)), judgement.summary)};
}

/// The share needs no samples, so a miss fails a run that compared nothing. Holding it passes none.
void addToUnchecked(Judgement& judgement, const ParityCheck& check)
{
    judgement.checks.push_back(check);
    if (check.verdict != Verdict::Passed) {
        judgement.verdict = check.verdict;
        judgement.summary = check.explanation;
    }
}

/// Doubts whether so few samples, or positions of a decoder, can vouch for anything.
void doubtScantData(const Parity& parity, Notices& notices, std::vector<ParityCheck>& checks)
{
    const auto doubt = [&](const char* kind, const Message& title, std::int64_t count, std::int64_t fewest,
                           const Message& sentence) {
        notices.push_back({kind, sentence, Severity::Warning, {}, true});
        checks.push_back({kind, Verdict::Inconclusive, title, atLeast(numberPhrase(static_cast<double>(fewest))),
                          numberPhrase(static_cast<double>(count)), sentence});
    };
    const bool generates = isOfGeneration(parity);
    if (const auto samples = static_cast<int>(parity.samples); samples < fewestDistinctSamples) {
        doubt(tooFewSamples, Message::tr("Distinct samples"), samples, fewestDistinctSamples,
              generates ? Message::tr("The verdict rests on only %n distinct prompt(s), which says little about "
                                      "other text. Evaluate on %1 or more.",
                                      nullptr, samples)
                              .arg(fewestDistinctSamples)
                        : Message::tr("The verdict rests on only %n distinct sample(s), which says little about other "
                                      "inputs. Evaluate on a hundred or more.",
                                      nullptr, samples));
    } else if (generates && parity.agreement && parity.agreement->decisions < fewestPositions) {
        doubt(tooFewPositions, Message::tr("Positions judged"), parity.agreement->decisions, fewestPositions,
              Message::tr("The verdict rests on only %1 positions, and needs %2. Evaluate on more prompts, or raise "
                          "--new-tokens.")
                  .arg(parity.agreement->decisions)
                  .arg(fewestPositions));
    }
}

/// The default for a decoder depends on its weights, so the check says which it is.
Judgement judgeOutputs(const Parity& parity, int bits, Thresholds thresholds, const std::vector<ParityCheck>& more)
{
    if (thresholds.minScore || !isOfGeneration(parity))
        return judgeParity(parity, thresholds, more);
    thresholds.minScore = defaultDivergenceLimit(bits);
    Judgement judgement = judgeParity(parity, thresholds, more);
    const auto check = std::ranges::find(judgement.checks, metric_keys::klDivergence, &ParityCheck::kind);
    if (check != judgement.checks.end()) {
        check->required = (bits == 4 ? Message::tr("%1 (the default for 4 bits)")
                                     : Message::tr("%1 (the default for 8 bits or more)"))
                              .arg(check->required);
    }
    return judgement;
}

void judgeMeasurements(RunResult& result, const Thresholds& thresholds, bool asksForFourBits)
{
    if (!result.parity) {
        judgeUnchecked(result.judgement, thresholds);
        if (result.integerShareLimit)
            addToUnchecked(result.judgement, integerShareCheck(*result.integerShareLimit));
        return;
    }
    std::vector<ParityCheck> checks = doubtsAmong(result.notices);
    doubtScantData(*result.parity, result.notices, checks);
    if (thresholds.minSpeedup)
        checks.push_back(speedCheck(result, *thresholds.minSpeedup));
    if (result.integerShareLimit)
        checks.push_back(integerShareCheck(*result.integerShareLimit));
    const int bits = asksForFourBits || result.otherFormat == NumberFormat::Int4 ? 4 : 8;
    Judgement& judgement = result.judgement = judgeOutputs(*result.parity, bits, thresholds, checks);

    // A model that differs from itself fails every comparison, whatever became of it.
    if (const Notice* noise = result.notice(kinds::randomOutputs)) {
        std::erase_if(judgement.checks, [](const ParityCheck& check) {
            return check.verdict == Verdict::Failed && check.kind != integerShareCheckKind;
        });
        const auto missed = std::ranges::find(judgement.checks, Verdict::Failed, &ParityCheck::verdict);
        judgement.verdict = missed == judgement.checks.end() ? Verdict::Inconclusive : Verdict::Failed;
        judgement.summary = missed == judgement.checks.end() ? noise->message : missed->explanation;
    }
}

} // namespace

void judgeResult(RunResult& result, const Thresholds& thresholds, bool asksForFourBits)
{
    judgeMeasurements(result, thresholds, asksForFourBits);
    addTargetToVerdict(result);
}

bool isDoubt(std::string_view kind)
{
    return kind == tooFewSamples || kind == tooFewPositions
        || std::ranges::any_of(allDoubts(),
                               [&](const Doubt& doubt) { return std::ranges::count(doubt.kinds, kind) > 0; });
}

bool doubtsPreprocessing(std::string_view kind)
{
    return std::ranges::count(preprocessingDoubt().kinds, kind) > 0;
}

} // namespace ql
