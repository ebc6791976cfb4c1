#include "core/plan/weight_plans.h"

#include "core/ops/operators.h"

namespace ql {
namespace {

/// The axis of the weights along which the output's channels lie.
std::optional<int> channelAxisOf(const Node& node, int input, const Shape& shape)
{
    if (node.is("Gather")) {
        const auto axis = static_cast<int>(node.integer("axis", 0));
        return axis < 0 ? axis + static_cast<int>(shape.size()) : axis;
    }
    if (isRecurrent(node))
        return 1;
    if (input != 1)
        return std::nullopt;
    if (node.is("Conv"))
        return 0;
    // With groups, each entry of axis 1 serves several output channels, and targets disagree on what that means.
    if (node.is("ConvTranspose"))
        return node.integer("group", 1) == 1 ? std::optional(1) : std::nullopt;
    if (node.is("Gemm"))
        return node.integer("transB", 0) != 0 ? 0 : 1;
    return node.is("MatMul") && shape.size() == 2 ? std::optional(1) : std::nullopt;
}

/// A depthwise kernel widens its operands to 16 bits before it multiplies, and so never saturates.
bool isDepthwiseConv(const Node& node, const Shape& shape)
{
    return node.is("Conv") && shape.size() > 2 && shape[1] == 1 && shape[0] == node.integer("group", 1);
}

} // namespace

std::vector<WeightPlan> planWeights(const UnitDraft& draft, const PlannedGraph& graph)
{
    std::vector<WeightPlan> plans;
    for (const auto& [node, input] : draft.constants) {
        WeightPlan& plan = plans.emplace_back(WeightPlan{.node = node->id,
                                                         .input = input,
                                                         .tensor = node->input(input),
                                                         .spec = draft.inputSpec,
                                                         .biasForm = BiasForm::Float});
        // Any other constant is an operand of the kernel like the activations beside it.
        const bool isWeight = !draft.isStatic() || (input > 0 && (isWeightedOperator(*node) || !node->domain.empty()));
        if (!isWeight)
            continue;

        const Shape shape = knownShape(graph.index, plan.tensor).value_or(Shape());
        plan.spec = draft.weightSpec;
        if (draft.perChannel)
            plan.axis = channelAxisOf(*node, input, shape);
        plan.canSaturate = graph.inputs.backend.saturates && draft.precision != Precision::WeightsOnly
                        && isWeightedOperator(*node) && plan.spec.type == DataType::Int8
                        && (!draft.isStatic() || draft.inputSpec.type == DataType::UInt8)
                        && !isDepthwiseConv(*node, shape);

        if (input == 1 && isAnyOf(*node, {"Conv", "ConvTranspose", "Gemm"}))
            plan.biasInput = 2;
        if (const Node* add = draft.match->inRole(PatternRole::Bias);
            add && input == 1 && node->is("MatMul") && (graph.isStored(add->input(0)) || graph.isStored(add->input(1))))
            plan.biasAdd = add->id;
        if (draft.isStatic())
            plan.biasForm = draft.format->bias;
    }
    return plans;
}

} // namespace ql
