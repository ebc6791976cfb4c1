// Ranks the layers, spends what is spare on the worst, and takes out of the integer kernels what is slower there.
//
// It first chooses as if the user kept nothing in float, so that such a rule takes no protection from another layer.
// Then it goes on with the rules, which may have freed some of the allowance.

#include "core/backend/backend.h"
#include "core/calibrate/continuations.h"
#include "core/calibrate/value_checks.h"
#include "core/plan/whole_graph.h"
#include "core/quantize/steps/steps.h"

namespace ql {
namespace {

double runsToRank(const Plan& plan)
{
    return std::max(static_cast<double>(plan.units.size()) / 2, 1.0);
}

/// Empty, or why there is no ranking.
Message rankBeforeNeed(Tuning& tuning, const Draft& draft, const Progress& progress)
{
    const Plan plan = draft.plan();
    if (plan.units.size() > Budget::mostRankedLayers) {
        return Message::tr("The model has %1 layers, and at most %2 are ranked.")
            .arg(plan.units.size())
            .arg(Budget::mostRankedLayers);
    }
    const bool isWidest =
        quantizesWholeGraph(*draft.backend) && std::ranges::count(plan.units, Precision::Int8, &Unit::precision) == 0;
    if (isWidest && !tuning.request.settings.techniques.contains(Technique::Sensitivity))
        return Message::tr("Every layer has 16-bit activations already.");
    const bool isCheap =
        tuning.within(tuning.data, {tuning.budget.secondsToRankUnasked, 0}, runsToRank(plan)).feeds.size()
        >= std::min(tuning.budget.rankingAll.most, tuning.data.feeds.size());
    if (!isCheap && !tuning.request.settings.techniques.contains(Technique::Sensitivity))
        return Message::tr("A model of this size is ranked only for a search.");

    const Message failure = tuning.attempt(Message::tr("Ranking the layers"), [&] {
        tuning.ranking = rankLayers(tuning, draft, rankingData(tuning, plan), progress);
    });
    return failure.isEmpty() && tuning.ranking.isEmpty()
             ? Message::tr("The model's layers could not be run one at a time.")
             : failure;
}

/// Absent where the user excludes nothing, where only the exclusions leave few enough layers to rank, and where a
/// share must be held, which they count against.
std::optional<Draft> draftWithoutExclusions(const Tuning& tuning)
{
    if (!tuning.draft.hasExclusions() || tuning.holdsShare())
        return std::nullopt;
    Draft draft = tuning.draft.withoutExclusions();
    const Plan plan = draft.plan();
    if (plan.units.size() > Budget::mostRankedLayers)
        return std::nullopt;
    ValueFindings findings{draft.revisions};
    checkActivations(draft.model, plan, draft.statistics, *tuning.data.samples, tuning.uses(Technique::Structure),
                     findings);
    draft.revisions = std::move(findings.revisions);
    return draft;
}

struct RevisionCounts {
    int raised = 0;
    int dropped = 0;
};

void spendAllowance(const Tuning& tuning, const CostModel& costs, const PlanCost& start, Tradeoff& tradeoff,
                    RevisionCounts& counts, const Progress& progress)
{

    Allowance allowance = tuning.allowanceFrom(start, costs, tuning.budget.spare, Budget::integerShareBesideSpare);
    // A smaller gain is not worth one more exception to explain.
    constexpr double leastGainDb = 0.03;
    while (tuning.uses(Technique::Sensitivity) && tradeoff.expectedNoise() > Budget::negligibleNoise
           && tradeoff.advance(allowance, leastGainDb)) {
        progress.throwIfCancelled();
        ++counts.raised;
    }
    if (!tuning.uses(Technique::CostModel) || !tuning.target.describeTarget)
        return;
    if (!tuning.mayFallBack)
        allowance.leastIntegerMacs = tradeoff.cost().integerMacs;
    counts.dropped += tradeoff.dropSlowUnits(allowance);
}

void noteRevisions(Tuning& tuning, RevisionCounts counts, const Message& whyUnranked, double estimatedSpeedup)
{
    if (tuning.uses(Technique::Sensitivity)) {
        const Message done =
            Message::tr("Ranked the layers by their effect on the outputs, and raised the precision in %n place(s).",
                        nullptr, counts.raised);
        tuning.note(Technique::Sensitivity, whyUnranked.isEmpty(), whyUnranked.isEmpty() ? done : whyUnranked);
    }
    if (!tuning.uses(Technique::CostModel))
        return;
    if (!tuning.target.describeTarget) {
        tuning.note(
            Technique::CostModel, false,
            Message::tr("This CPU is not the backend's target, and the backend gives no rates of its kernels."));
        return;
    }
    tuning.note(
        Technique::CostModel, true,
        Message::tr(
            "Left %n layer(s) in float that would be slower as integers. Estimated speed: %1 times that of fp32.",
            nullptr, counts.dropped)
            .arg(estimatedSpeedup, 'f', 2));
}

/// With 4 bits, eightBitsStep() ranks the layers and spends what is spare.
bool revisesPlan(const Tuning& tuning)
{
    return !tuning.hasFourBits() && (tuning.uses(Technique::Sensitivity) || tuning.uses(Technique::CostModel));
}

void revisePlan(Tuning& tuning, const Progress& progress)
{
    const std::optional<Draft> unexcluded = draftWithoutExclusions(tuning);
    const Draft& first = unexcluded ? *unexcluded : tuning.draft;
    const Message whyUnranked =
        tuning.uses(Technique::Sensitivity) ? rankBeforeNeed(tuning, first, progress.part(0, 0.9)) : Message();
    const CostModel costs = tuning.costs();
    Tradeoff tradeoff(first, costs, tuning.ranking);
    // This CPU cannot show what float16 would cost, so only a missed threshold is worth it.
    if (quantizesWholeGraph(*first.backend))
        tradeoff.keepToIntegers();
    RevisionCounts counts;
    spendAllowance(tuning, costs, costs.of(first.plan()), tradeoff, counts, progress);
    if (unexcluded) {
        // The rules may leave nothing but the layers that were just taken out of the integer kernels.
        const Plan ruled = tuning.draft.planWith(tradeoff.revisions());
        const bool leavesIntegers =
            !ruled.weights.empty() && (ruled.mode == Mode::Weights || costs.of(ruled).integerMacs > 0);
        tradeoff.continueWith(tuning.draft, leavesIntegers ? tradeoff.revisions() : tuning.draft.revisions);
        counts = leavesIntegers ? counts : RevisionCounts();
        spendAllowance(tuning, costs, costs.of(tuning.draft.plan()), tradeoff, counts, progress);
    }
    noteRevisions(tuning, counts, whyUnranked, costs.ofFloat().seconds / tradeoff.cost().seconds);
    tuning.draft.revisions = tradeoff.revisions();
}

} // namespace

TuningStep planRevisionStep()
{
    return {.title = Message::tr("Ranking the layers"),
            .techniques = {Technique::Sensitivity, Technique::CostModel},
            .applies = revisesPlan,
            .droppable = false,
            .timeShare = 3,
            .run = revisePlan};
}

CalibrationData rankingData(const Tuning& tuning, const Plan& plan)
{
    return tuning.within(tuning.data, tuning.budget.rankingLoudest, runsToRank(plan));
}

NoiseLedger rankLayers(Tuning& tuning, const Draft& draft, const CalibrationData& feeds, const Progress& progress)
{
    const Plan plan = draft.plan();
    if (plan.units.size() > Budget::mostRankedLayers)
        return {};
    const Parameters parameters = draft.trialParameters(plan, progress.part(0, 0.05));
    RankingData data{feedsLikeExample(draft, feeds),
                     tuning.within(tuning.data, tuning.budget.rankingAll, runsToRank(plan)).feeds.size(),
                     tuning.heldOutTrials(progress.part(0.05, 0.1)).holdProbabilities(), draft.decoder.has_value()};
    if (draft.decoder) {
        data.data.samples = endingsOf(feeds.samples, Budget::rankedTokens);
        data.data.cache = nullptr;
    }
    return {draft, plan,
            measureSensitivity(withBranches(draft.judgedPart(), draft.workload.branches), draft.workload, plan,
                               parameters, data, progress.part(0.1, 1)),
            tuning.weightNoise()};
}

} // namespace ql
