#include "core/quantize/speed_choice.h"

#include "core/backend/backend.h"

namespace ql {

bool leavesKernelsOpen(const QuantizeRequest& request)
{
    const Settings& settings = request.settings;
    return !settings.mode && settings.minIntegerShare.value_or(0) == 0 && request.thresholds.minSpeedup.value_or(1) <= 1
        && isSwitchedOn(Technique::CostModel, settings);
}

bool hasWeightsToStore(Draft draft)
{
    draft.mode = Mode::Weights;
    return draft.backend->gainsFrom8BitWeights && !draft.plan().units.empty();
}

Message whyNotEstimatedFaster(const Tuning& tuning)
{
    const std::vector<Node>& nodes = tuning.draft.model.graph.nodes;
    // The cost model sees neither into loops nor into the branches that the example does not take.
    if (!tuning.mayFallBack || !tuning.data.samples
        || std::ranges::any_of(nodes, [](const Node& node) { return !node.subgraphs().empty(); }))
        return {};
    const CostModel costs = tuning.costs();
    const NoiseLedger unranked;
    Tradeoff tradeoff(tuning.draft, costs, unranked);
    tradeoff.dropSlowUnits({});
    const double speedup = costs.ofFloat().seconds / tradeoff.cost().seconds;
    if (speedup >= Budget::leastSpeedup)
        return {};
    return Message::tr("Integer kernels are not expected to make this model faster on this CPU, so it has int8 weights "
                       "and computes in float.");
}

Message whyFinalistLoses(Tuning& tuning, const Progress& progress)
{
    Draft& draft = tuning.draft;
    if (!tuning.mayFallBack || !draft.example)
        return {};
    if (tuning.searchEnd == Tuning::SearchEnd::Stopped) {
        return Message::tr(
            "The search stopped before integer kernels safely met the thresholds, so this model has int8 "
            "weights and computes in float.");
    }
    if (tuning.searchEnd == Tuning::SearchEnd::Missed) {
        return Message::tr("Integer kernels could not make this model faster on this CPU and still safely meet the "
                           "thresholds, so it has int8 weights and computes in float.");
    }
    const Model& prepared = tuning.unrescaled ? *tuning.unrescaled : draft.model;
    const std::optional<double> speedup =
        measuredSpeedup({prepared, tuning.finished.value().written, *draft.example}, *draft.backend,
                        draft.settings.timings, draft.runtime, progress);
    if (!speedup || *speedup >= Budget::leastSpeedup)
        return {};
    return Message::tr("Integer kernels did not make this model clearly faster on this CPU (%1 times the speed of "
                       "float), so it has int8 weights and computes in float.")
        .arg(*speedup, 'f', 2);
}

} // namespace ql
