// Before: scores that are switched off before a Softmax by -10,000, the lowest float or minus infinity.
// After:  by -128, which leaves integer steps for the other scores, and gives the same unless those lie a hundred
// apart. No row can then be NaN, so the guard against that goes too. A mask of floats counts as set from a half on,
// since a zero may be off by a step.

#include "core/ops/masks.h"
#include "core/ops/operator_table.h"
#include "core/passes/integers/graph_rewriter.h"

namespace ql {
namespace {

bool leadsToSoftmax(const Node& start, const GraphIndex& index)
{
    std::vector<const Node*> waiting{&start};
    std::unordered_set<const Node*> seen;
    while (!waiting.empty()) {
        const Node* node = waiting.back();
        waiting.pop_back();
        if (hasTrait(node, op::SharesOutScores))
            return true;
        if (hasTrait(node, op::Weighted) || !seen.insert(node).second)
            continue;
        std::ranges::copy(index.readers(node->output(0)), std::back_inserter(waiting));
    }
    return false;
}

bool guardsEmptyRows(const Node& node, const GraphIndex& index)
{
    const Node* test = node.is("Where") ? index.producer(node.input(0)) : nullptr;
    return test && test->is("IsNaN") && test->input(0) == node.input(2)
        && hasTrait(index.producer(node.input(2)), op::SharesOutScores);
}

bool castsFloatsToTruth(const Node& node, const GraphIndex& index)
{
    return node.is("Cast") && index.typeOf(node.input(0)).element == DataType::Float
        && index.typeOf(node.output(0)).element == DataType::Bool;
}

} // namespace

void softenMask(const Node& node, GraphRewriter& graph)
{
    const GraphIndex& index = graph.index();
    if (guardsEmptyRows(node, index)) {
        graph.replace(node, {index.producer(node.input(0))});
        graph.add("Identity", {node.input(2)});
        return;
    }
    if (castsFloatsToTruth(node, index) && leadsToSoftmax(node, index)) {
        graph.replace(node);
        graph.add("Greater", {graph.add("Abs", {node.input(0)}), graph.constant(Tensor::scalar(0.5F))});
        return;
    }
    const auto masks = [&](const std::string& input) {
        const Tensor* operand = index.constant(input);
        return operand && operand->type() == DataType::Float
            && std::ranges::any_of(operand->values<float>(), [](float value) { return value <= mildestMask; });
    };
    if (!node.isAnyOf({"Add", "Mul", "Where", "Max", "Equal"}) || std::ranges::none_of(node.inputs, masks)
        || !leadsToSoftmax(node, index))
        return;
    graph.replace(node);
    std::vector<std::string> inputs = node.inputs;
    for (std::string& input : inputs) {
        if (!masks(input))
            continue;
        std::vector<float> values = index.constant(input)->toFloats();
        std::ranges::replace_if(values, [](float value) { return value <= mildestMask; }, softMask);
        input = graph.constant(Tensor::from(index.constant(input)->shape(), std::move(values)));
    }
    graph.add(node.op, inputs, node.attributes);
}

} // namespace ql
