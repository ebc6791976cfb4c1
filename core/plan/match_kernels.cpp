#include "core/plan/match_kernels.h"

#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

Precision shownPrecision(const Node& node, const Pattern& pattern, const Plan* plan)
{
    if (plan) {
        const NodePlan* decision = findIn(plan->nodes, node.id);
        return decision ? decision->precision : Precision::Float;
    }
    if (pattern.formats.empty())
        return Precision::Float;
    return pattern.formats.front().mode == Mode::Weights ? Precision::WeightsOnly : Precision::Int8;
}

bool hasWeightsInBlocks(const Node& node, const Plan* plan)
{
    return plan && std::ranges::any_of(plan->weights, [&](const WeightPlan& weight) {
               return weight.node == node.id && weight.blocks;
           });
}

/// It hands integers on as it would floats, and the runtime moves, merges or drops it as it likes.
bool onlyHandsOn(const Node& node)
{
    return operatorOf(node).family == OperatorFamily::Movement && hasTrait(node, op::MovesValues);
}

/// Whether it is a Transpose's result, at most joined with others and shifted by constants.
bool comesTransposed(const std::string& value, const GraphIndex& index, int depth)
{
    constexpr size_t mostJoined = 8;
    const Node* writer = index.producer(value);
    if (depth == 0 || !hasTrait(writer, op::Adds | op::Scales | op::Joins) || writer->inputs.size() > mostJoined)
        return hasTrait(writer, op::Permutes);
    return std::ranges::all_of(writer->inputs, [&](const std::string& input) {
        return index.isConstant(input) || comesTransposed(input, index, depth - 1);
    });
}

bool averagesLastAxes(const Node& mean, const GraphIndex& index)
{
    const std::optional<std::vector<float>> given = smallConstant(index, mean.input(1), 8);
    const Shape axes = given ? Shape(given->begin(), given->end()) : mean.integers("axes");
    const auto rank = std::ssize(knownShape(index, mean.input(0)).value_or(Shape()));
    const auto isAmongLast = [&](std::int64_t axis) {
        return (axis < 0 || axis < rank) && (axis < 0 ? -axis : rank - axis) <= std::ssize(axes);
    };
    return !axes.empty() && std::ranges::all_of(axes, isAmongLast);
}

/// ONNX Runtime has kernels for the last axes only. Where the mean is taken off, it wants a gain and a shift, and it
/// spoils the shape for itself by pushing a Transpose into it.
bool runtimeFusesNormalization(const std::vector<const Node*>& nodes, const GraphIndex& index)
{
    const auto isFusableMean = [&](const Node* node) {
        return !hasTrait(node, op::Averages) || averagesLastAxes(*node, index);
    };
    if (!std::ranges::all_of(nodes, isFusableMean))
        return false;
    if (nodes.size() == 1)
        return true;
    // Of a LayerNorm that it has spoilt, it may or may not fuse the half after the Sub.
    if (!hasTrait(nodes[1], op::Subtracts))
        return !hasTrait(index.producer(nodes.front()->input(0)), op::Subtracts);
    return hasTrait(nodes.back(), op::Adds) && hasTrait(nodes[nodes.size() - 2], op::Scales)
        && !comesTransposed(nodes.front()->input(0), index, 3);
}

/// Whether ONNX Runtime takes the node into the kernel of the layer that the match begins with.
bool runtimeJoinsToLayer(const Node& node, const PatternMatch& match, const MatchKernel& kernel,
                         const GraphIndex& index)
{
    const Node& layer = match.root();
    const auto isMatrix = [&](size_t input) {
        return knownShape(index, layer.input(input)).value_or(Shape()).size() == 2;
    };
    const bool hasBias = match.inRole(PatternRole::Bias) != nullptr;
    const bool becomesGemm = hasTrait(layer, op::MultipliesMatrices) || (hasBias && isMatrix(0) && isMatrix(1));
    switch (match.patternNodeOf(&node)->role) {
    case PatternRole::Bias:
        // With fixed sizes it reshapes the rows into one matrix.
        return becomesGemm || kernel.precision == Precision::Dynamic
            || (isMatrix(1) && index.typeOf(layer.input(0)).staticShape());
    case PatternRole::Activation:
        if (kernel.isInteger())
            return true;
        return hasTrait(layer, op::Convolves) ? activationBounds(node, index).has_value()
                                              : becomesGemm && !hasTrait(node, op::TakesFloor);
    default:
        return true;
    }
}

} // namespace

MatchKernel kernelOfMatch(const PatternMatch& match, const GraphIndex& index, const Backend& backend, const Plan* plan)
{
    const Pattern& pattern = *match.pattern;
    const bool isOnnxRuntime = backend.quantizesEnclosedNodes;
    const auto precisionOf = [&](const Node* node) { return shownPrecision(*node, pattern, plan); };
    MatchKernel kernel{match.nodes, precisionOf(&match.root())};
    if (pattern.fusion == Fusion::Recognised || kernel.precision == Precision::NotApplicable)
        return {};
    // Between another tool's Q/DQ nodes, the plan does not decide what is fused.
    if (const NodePlan* decision = plan ? findIn(plan->nodes, match.root().id) : nullptr;
        decision && decision->reason.kind == "already_quantized" && isCalibrated(kernel.precision)
        && !isInteger(index.typeOf(match.root().output(0)).element))
        return {};
    if (pattern.fusion == Fusion::Float) {
        const bool normalizes = operatorNamed(pattern.becomes).family == OperatorFamily::Normalization;
        const bool isBroken = std::ranges::any_of(kernel.nodes, isCalibrated, precisionOf)
                           || (isOnnxRuntime && normalizes && !runtimeFusesNormalization(kernel.nodes, index));
        return isBroken ? MatchKernel() : MatchKernel{match.nodes};
    }

    // Its kernel is neither the pattern's integer one nor a float fusion.
    if (!kernel.isInteger() && hasTrait(match.root(), op::Weighted) && hasWeightsInBlocks(match.root(), plan)) {
        const bool roundsInput = kernel.precision == Precision::WeightsOnly && hasTrait(match.root(), op::MatrixProduct)
                              && backend.blockForm == BlockForm::RuntimeOperators;
        return roundsInput ? MatchKernel{{&match.root()}, Precision::Dynamic} : MatchKernel();
    }

    const auto staysOut = [&](const Node* node) {
        return (kernel.isInteger() ? precisionOf(node) != kernel.precision : isCalibrated(precisionOf(node)))
            || (isOnnxRuntime && !runtimeJoinsToLayer(*node, match, kernel, index));
    };
    const auto afterRoot = std::ranges::find(kernel.nodes, &match.root()) + 1;
    kernel.nodes.erase(std::find_if(afterRoot, kernel.nodes.end(), staysOut), kernel.nodes.end());
    const bool isWorthShowing =
        kernel.isInteger() ? !std::ranges::all_of(kernel.nodes, [](const Node* node) { return onlyHandsOn(*node); })
                           : kernel.nodes.size() > 1 && hasTrait(match.root(), op::Weighted);
    return isWorthShowing ? kernel : MatchKernel();
}

} // namespace ql
