// Ranks the layers, spends the allowance on the worst, and returns to float what would be slower as integers.
//
// It first chooses as if the user kept nothing in float, so that such a rule takes no protection from another layer.
// Then it goes on with the rules, which may have freed some of the allowance.

#include "core/backend/backend.h"
#include "core/calibrate/value_checks.h"
#include "core/quantize/steps/steps.h"

namespace ql {
namespace {

std::vector<LayerSensitivity> rankedLayers(const std::vector<UnitNoise>& noises, const Plan& plan, const Model& model)
{
    const GraphIndex index(model.graph);
    const std::map<NodeId, double> shares = errorShares(noises);
    std::vector<LayerSensitivity> layers;
    for (const UnitNoise& noise : noises) {
        LayerSensitivity& layer = layers.emplace_back();
        for (const NodeId node : std::ranges::find(plan.units, noise.root, &Unit::root)->nodes)
            std::ranges::copy(index.node(node)->origins, std::back_inserter(layer.nodes));
        layer.sqnrDb = sqnrDb(1, noise.total());
        layer.errorShare = shares.at(noise.root);
    }
    std::ranges::stable_sort(layers, std::greater(), &LayerSensitivity::errorShare);
    return layers;
}

/// Empty, or why there is no ranking.
Message rankLayers(Tuning& tuning, const Draft& draft, const Progress& progress)
{
    const Plan plan = draft.plan();
    if (const size_t most = tuning.budget.mostRankedLayers; plan.units.size() > most)
        return Message::tr("The model has %1 layers, and at most %2 are ranked.").arg(plan.units.size()).arg(most);
    const Message failure = tuning.attempt(Message::tr("Ranking the layers"), [&] {
        const Parameters parameters = draft.nearestParameters(plan, progress.part(0, 0.05));
        tuning.noises = measureSensitivity(draft.model, draft.workload, plan, parameters, sensitivityData(tuning, plan),
                                           progress.part(0.05, 0.9));
    });
    tuning.result.sensitivity = rankedLayers(tuning.noises, plan, draft.model);
    return failure.isEmpty() && tuning.noises.empty()
             ? Message::tr("The model's layers could not be run one at a time.")
             : failure;
}

/// Absent where the user excludes nothing, or where only the exclusions leave few enough layers to rank.
std::optional<Draft> draftWithoutExclusions(const Tuning& tuning)
{
    if (!tuning.draft.hasExclusions())
        return std::nullopt;
    Draft draft = tuning.draft.withoutExclusions();
    const Plan plan = draft.plan();
    if (plan.units.size() > tuning.budget.mostRankedLayers)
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

void spendAllowance(const Tuning& tuning, Tradeoff& tradeoff, RevisionCounts& counts, const Progress& progress)
{
    while (tuning.uses(Technique::Sensitivity) && tradeoff.expectedNoise() > tuning.budget.negligibleNoise
           && tradeoff.advance(tuning.budget.allowance, true)) {
        progress.throwIfCancelled();
        ++counts.raised;
    }
    if (tuning.uses(Technique::CostModel) && tuning.draft.backend->runsOnOnnxRuntimeCpu)
        counts.dropped += tradeoff.dropSlowUnits(tuning.budget.allowance);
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
    if (!tuning.draft.backend->runsOnOnnxRuntimeCpu) {
        tuning.note(Technique::CostModel, false,
                    Message::tr("The cost model describes ONNX Runtime on a CPU, which is not this backend's target."));
        return;
    }
    tuning.note(
        Technique::CostModel, true,
        Message::tr(
            "Left %n layer(s) in float that would be slower as integers. Estimated speed: %1 times that of fp32.",
            nullptr, counts.dropped)
            .arg(estimatedSpeedup, 'f', 2));
}

void revisePlan(Tuning& tuning, const Progress& progress)
{
    const std::optional<Draft> unexcluded = draftWithoutExclusions(tuning);
    const Draft& first = unexcluded ? *unexcluded : tuning.draft;
    const bool ranks = tuning.uses(Technique::Sensitivity) || tuning.uses(Technique::Search);
    const Message whyUnranked = ranks ? rankLayers(tuning, first, progress) : Message();
    if (!tuning.uses(Technique::Sensitivity) && !tuning.uses(Technique::CostModel))
        return;
    const CostModel costs(tuning.draft.model, tuning.draft.workload);
    Tradeoff tradeoff(first, costs, tuning.noises, tuning.weightNoise());
    RevisionCounts counts;
    spendAllowance(tuning, tradeoff, counts, progress);
    if (unexcluded) {
        // The rules may leave nothing but the layers that were just returned to float.
        const bool leavesIntegers = !tuning.draft.planWith(tradeoff.revisions()).weights.empty();
        tradeoff.continueWith(tuning.draft, leavesIntegers ? tradeoff.revisions() : tuning.draft.revisions);
        counts = leavesIntegers ? counts : RevisionCounts();
        spendAllowance(tuning, tradeoff, counts, progress);
    }
    noteRevisions(tuning, counts, whyUnranked, costs.ofFloat().seconds / tradeoff.cost().seconds);
    tuning.draft.revisions = tradeoff.revisions();
}

} // namespace

TuningStep planRevisionStep()
{
    return {.title = Message::tr("Ranking the layers"),
            .techniques = {Technique::Sensitivity, Technique::CostModel, Technique::Search},
            .droppable = false,
            .timeShare = 4,
            .run = revisePlan};
}

CalibrationData sensitivityData(const Tuning& tuning, const Plan& plan)
{
    return tuning.within(tuning.data, tuning.budget.sensitivity,
                         std::max(static_cast<double>(plan.units.size()) / 2, 1.0));
}

} // namespace ql
