#include "core/diff/layer_diff.h"

#include "core/analysis/node_outcomes.h"
#include "core/analysis/weights.h"
#include "core/diff/value_runs.h"
#include "core/model/model_io.h"
#include "core/ops/existing_quantization.h"
#include "core/ops/operators.h"

namespace ql {
namespace {

using BothIndexes = BothSides<GraphIndex>;

std::unordered_set<const Node*> nodesWithOtherWeights(const ModelDiff& diff)
{
    std::unordered_set<const Node*> nodes;
    for (const NodeDiff& entry : diff.nodes) {
        if (std::ranges::count(entry.details, Difference::Aspect::Weight, &Difference::aspect) > 0)
            nodes.insert(entry.nodes[OldSide]);
    }
    return nodes;
}

/// Where one model has folded a BatchNorm or a bias into a layer, that layer gives what those give in the other.
std::string pastFoldedNodes(std::string value, const GraphIndex& index,
                            const std::unordered_map<NodeId, const Node*>& partners)
{
    for (const Node* tail = index.soleReader(value);
         tail && !partners.contains(tail->id) && isLayerTail(*tail, index) && !hasTrait(tail, op::Clamps);
         tail = index.soleReader(value))
        value = tail->output(0);
    return value;
}

/// Sizes and indices are left out, and so are integers that stand for real values in only one model.
bool isWorthComparing(const ComparedValue& value, const BothIndexes& indexes)
{
    const bool bothKernels =
        hasTrait(value.nodes[OldSide], op::StaticKernel) && hasTrait(value.nodes[NewSide], op::StaticKernel);
    return std::ranges::all_of(diffSides, [&](DiffSide side) {
        const ValueType type = indexes[side].typeOf(value.tensors[side]);
        const bool mayBeFloat = type.element == DataType::Undefined && type.compound.empty()
                             && !hasTrait(value.nodes[side], op::StaticKernel | op::LeavesSums | op::Quantizes);
        return !value.tensors[side].empty() && !indexes[side].isConstant(value.tensors[side])
            && (bothKernels || mayBeFloat || isFloating(type.element));
    });
}

std::vector<ComparedValue> matchedValues(const ModelDiff& diff, const BothIndexes& indexes)
{
    const std::unordered_set<const Node*> reweighted = nodesWithOtherWeights(diff);
    std::vector<ComparedValue> values;
    for (const Node& node : diff.models[OldSide]->graph.nodes) {
        const Node* partner = valueIn(diff.partners[OldSide], node.id);
        for (size_t port = 0; partner && port < node.outputs.size(); ++port) {
            ComparedValue value{node.label(), node.op, {node.output(port), partner->output(port)}, {&node, partner}};
            for (const DiffSide side : diffSides) {
                if (reweighted.contains(&node) || node.op != partner->op)
                    value.tensors[side] = pastFoldedNodes(value.tensors[side], indexes[side], diff.partners[side]);
            }
            if (isWorthComparing(value, indexes))
                values.push_back(std::move(value));
        }
    }
    return values;
}

/// The layer comparison goes by names, and feeds both models alike. So no name may mean another thing in each.
bool namesAgree(const ModelDiff& diff, const BothIndexes& indexes)
{
    const auto isSameInput = [&](const BothSides<std::string>& names) {
        return names[OldSide] == names[NewSide]
            && indexes[OldSide].typeOf(names[OldSide]).element == indexes[NewSide].typeOf(names[NewSide]).element;
    };
    return std::ranges::all_of(diff.inputs, isSameInput)
        && std::ranges::none_of(diff.models[OldSide]->graph.nodes, [&](const Node& node) {
               const Node* namesake = indexes[NewSide].producer(node.output(0));
               const Node* partner = valueIn(diff.partners[OldSide], node.id);
               return namesake && partner && partner != namesake && namesake->op == node.op;
           });
}

void compareQuantizedLayers(const ValueRuns& runs, DiffSide floatSide, const BothIndexes& indexes, LayerDiff& result,
                            const Progress& progress)
{
    const DiffSide other = opposite(floatSide);
    const Model& reference = *runs.diff.models[floatSide];
    Model quantized = *runs.diff.models[other];
    assignOrigins(quantized, reference);
    const WeightComparison weights =
        compareStoredWeights(reference, quantized, false, runs.runtime.threads, progress.part(0, 0.1));
    const ModelPair models{.original = reference,
                           .reference = reference,
                           .quantized = quantized,
                           .runtime = runs.runtime,
                           .isComparison = true,
                           .fitsGains = weights.mayBeRescaled};
    LayerComparison comparison = compareLayers(models, runs.samples, progress.part(0.1, 1), runs.memoryBytes);
    for (const LayerFigures& layer : comparison.layers) {
        ComparedValue value{.name = layer.name, .op = layer.op, .isCompared = true, .error = layer.accumulated};
        value.tensors[floatSide] = layer.tensor;
        if (!layer.nodes.empty()) {
            value.nodes[floatSide] = indexes[floatSide].node(layer.nodes.front());
            value.nodes[other] = valueIn(runs.diff.partners[floatSide], layer.nodes.front());
        }
        result.layers.push_back(std::move(value));
    }
    result.notices = std::move(comparison.notices);
}

} // namespace

const ComparedValue* LayerDiff::firstParted() const
{
    const auto found = std::ranges::find_if(layers, &ComparedValue::hasParted);
    return found == layers.end() ? nullptr : &*found;
}

LayerDiff diffLayers(const ModelDiff& diff, DiffSide side, const Samples& samples, RuntimeOptions runtime,
                     const Progress& progress, std::int64_t memoryBytes)
{
    runtime.job = progress;
    const ValueRuns runs{diff, side, samples, runtime, memoryBytes};
    runs.requireInputs();
    for (const auto& model : diff.models)
        requireWeights(*model);
    const BothIndexes indexes{GraphIndex(diff.models[OldSide]->graph), GraphIndex(diff.models[NewSide]->graph)};

    // The outputs come from runs without probes, as in deployment.
    LayerDiff result{.samples = static_cast<std::int64_t>(samples.size())};
    for (const BothSides<std::string>& names : diff.outputs) {
        result.outputs.push_back(
            {names[OldSide],
             "Output",
             names,
             {indexes[OldSide].producer(names[OldSide]), indexes[NewSide].producer(names[NewSide])}});
    }
    runs.measure(result.outputs, SessionOptions::Optimization::Full, progress.part(0, 0.25));

    const bool wasQuantized = isAlreadyQuantized(*diff.models[OldSide]);
    if (wasQuantized != isAlreadyQuantized(*diff.models[NewSide]) && namesAgree(diff, indexes)) {
        compareQuantizedLayers(runs, wasQuantized ? NewSide : OldSide, indexes, result, progress.part(0.25, 1));
    } else {
        result.layers = matchedValues(diff, indexes);
        runs.measure(result.layers, SessionOptions::Optimization::None, progress.part(0.25, 1));
        std::erase_if(result.layers, [](const ComparedValue& value) { return !value.isCompared; });
    }
    return result;
}

} // namespace ql
