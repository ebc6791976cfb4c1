#include "core/plan/weight_plans.h"

#include "core/ops/operators.h"

namespace ql {
namespace {

/// The axis of the weights along which the output's channels lie.
std::optional<int> channelAxisOf(const Node& node, int input, const Shape& shape)
{
    const int axis = weightAxesOf(node, static_cast<int>(shape.size())).output;
    if (hasTrait(node, op::LooksUp | op::Recurs))
        return axis;
    // With groups, each entry of that axis serves several output channels, and targets disagree on what that means.
    const bool isShared = hasTrait(node, op::ConvolvesTransposed) && node.integer("group", 1) != 1;
    const bool hasChannels =
        hasTrait(node, op::Convolution) || (hasTrait(node, op::MatrixProduct) && shape.size() == 2);
    return input == operatorOf(node).inputs.weight && hasChannels && !isShared ? std::optional(axis) : std::nullopt;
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
        const bool isWeight =
            !draft.isStatic() || (input > 0 && (hasTrait(node, op::Weighted) || !node->domain.empty()));
        if (!isWeight)
            continue;

        const Shape shape = knownShape(graph.index, plan.tensor).value_or(Shape());
        plan.spec = draft.weightSpec;
        if (draft.perChannel)
            plan.axis = channelAxisOf(*node, input, shape);
        // A depthwise kernel widens its operands to 16 bits before it multiplies.
        plan.canSaturate = graph.inputs.backend.saturates && draft.precision != Precision::WeightsOnly
                        && hasTrait(node, op::Weighted) && plan.spec.type == DataType::Int8
                        && (!draft.isStatic() || draft.inputSpec.type == DataType::UInt8) && !isDepthwise(*node, shape);

        const InputRoles& roles = operatorOf(*node).inputs;
        if (input == roles.weight && roles.bias != noInput)
            plan.biasInput = roles.bias;
        if (const Node* add = draft.match->inRole(PatternRole::Bias);
            add && input == roles.weight && hasTrait(node, op::MultipliesBatches)
            && (graph.isStored(add->input(0)) || graph.isStored(add->input(1))))
            plan.biasAdd = add->id;
        if (draft.isStatic())
            plan.biasForm = draft.format->bias;
    }
    return plans;
}

} // namespace ql
