#include "core/ops/node_kinds.h"

#include "core/ops/operators.h"

#include <algorithm>

namespace ql {

bool opIsAmong(const Node* node, std::initializer_list<std::string_view> ops)
{
    return node && std::ranges::find(ops, node->op) != ops.end();
}

bool isConversion(const Node& node)
{
    return isQuantizeNode(&node) || isDequantizeNode(&node);
}

bool copiesInputValues(const Node& node)
{
    if (node.is("Resize"))
        return node.string("mode", "nearest") == "nearest";
    return onlyMovesValues(node) || node.is("Concat");
}

bool isWeightedNode(const Node& node, const GraphIndex& index)
{
    if (node.is("Gather")) {
        const Tensor* table = index.constant(node.input(0));
        return table && table->rank() == 2 && isFloating(table->type());
    }
    return isWeightedOperator(node);
}

bool isLayerTail(const Node& node, const GraphIndex& index)
{
    if (opIsAmong(&node, {"Add", "Mul"}))
        return index.isConstant(node.input(0)) || index.isConstant(node.input(1));
    return opIsAmong(&node, {"BatchNormalization", "Relu", "Clip", "Identity", "Dropout"});
}

const std::string& firstVariableInput(const Node& node, const GraphIndex& index)
{
    const auto found = std::ranges::find_if(
        node.inputs, [&](const std::string& input) { return !input.empty() && !index.isConstant(input); });
    return node.input(found - node.inputs.begin());
}

std::string floatOperatorOf(const Node& node)
{
    if (node.op == "QGemm")
        return "Gemm";
    if (opIsAmong(&node, {"MatMulInteger", "MatMulIntegerToFloat", "MatMulNBits"}))
        return "MatMul";
    if (node.op == "ConvInteger")
        return "Conv";
    for (const std::string_view prefix : {"QLinear", "DynamicQuantize", "Fused"}) {
        if (node.op.starts_with(prefix) && !isConversion(node))
            return node.op.substr(prefix.size());
    }
    return node.op;
}

} // namespace ql
