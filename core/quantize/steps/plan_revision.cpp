// Ranks the layers, spends the allowance on the worst, and returns to float what would be slower as integers.

#include "core/backend/backend.h"
#include "core/quantize/steps/steps.h"

namespace ql {
namespace {

std::vector<LayerSensitivity> rankedLayers(const std::vector<UnitNoise>& noises, const Plan& plan, const Model& model)
{
    const GraphIndex index(model.graph);
    double total = 0;
    for (const UnitNoise& noise : noises)
        total += noise.total();
    std::vector<LayerSensitivity> layers;
    for (const UnitNoise& noise : noises) {
        LayerSensitivity& layer = layers.emplace_back();
        for (const NodeId node : std::ranges::find(plan.units, noise.root, &Unit::root)->nodes)
            std::ranges::copy(index.node(node)->origins, std::back_inserter(layer.nodes));
        layer.sqnrDb = sqnrDb(1, noise.total());
        layer.errorShare = total > 0 ? noise.total() / total : 0;
    }
    std::ranges::stable_sort(layers, std::greater(), &LayerSensitivity::errorShare);
    return layers;
}

/// Empty, or why there is no ranking.
Message rankLayers(Tuning& tuning, const Progress& progress)
{
    const Draft& draft = tuning.draft;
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

void raisePrecision(Tuning& tuning, Tradeoff& tradeoff, const Message& whyUnranked, const Progress& progress)
{
    int moves = 0;
    while (tradeoff.expectedNoise() > tuning.budget.negligibleNoise
           && tradeoff.advance(tuning.budget.allowance, true)) {
        progress.throwIfCancelled();
        ++moves;
    }
    const Message done = Message::tr(
        "Ranked the layers by their effect on the outputs, and raised the precision in %n place(s).", nullptr, moves);
    tuning.note(Technique::Sensitivity, whyUnranked.isEmpty(), whyUnranked.isEmpty() ? done : whyUnranked);
}

void dropSlowLayers(Tuning& tuning, Tradeoff& tradeoff, const CostModel& costs)
{
    if (!tuning.draft.backend->runsOnOnnxRuntimeCpu) {
        tuning.note(Technique::CostModel, false,
                    Message::tr("The cost model describes ONNX Runtime on a CPU, which is not this backend's target."));
        return;
    }
    const int dropped = tradeoff.dropSlowUnits(tuning.budget.allowance);
    tuning.note(
        Technique::CostModel, true,
        Message::tr(
            "Left %n layer(s) in float that would be slower as integers. Estimated speed: %1 times that of fp32.",
            nullptr, dropped)
            .arg(costs.ofFloat().seconds / tradeoff.cost().seconds, 'f', 2));
}

void revisePlan(Tuning& tuning, const Progress& progress)
{
    const bool ranks = tuning.uses(Technique::Sensitivity) || tuning.uses(Technique::Search);
    const Message whyUnranked = ranks ? rankLayers(tuning, progress) : Message();
    if (!tuning.uses(Technique::Sensitivity) && !tuning.uses(Technique::CostModel))
        return;
    const CostModel costs(tuning.draft.model, tuning.draft.workload);
    Tradeoff tradeoff(tuning.draft, costs, tuning.noises, tuning.weightNoise());
    if (tuning.uses(Technique::Sensitivity))
        raisePrecision(tuning, tradeoff, whyUnranked, progress);
    if (tuning.uses(Technique::CostModel))
        dropSlowLayers(tuning, tradeoff, costs);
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
