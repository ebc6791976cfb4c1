// Before: y = Identity(x), or a Dropout, Cast, Reshape, Transpose, Pad, x × 1 or the like that gives x as it is.
// After:  the readers of y read x. Where y is an output, the node that made x makes y instead.

#include "core/ops/operator_table.h"
#include "core/passes/passes.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

bool holdsOnly(const Tensor* tensor, double value)
{
    constexpr std::int64_t mostRead = 1 << 16;
    if (!tensor || tensor->size() > mostRead || bitsPerElement(tensor->type()) == 0)
        return false;
    for (std::int64_t at = 0; at < tensor->size(); ++at) {
        if (tensor->valueAt(at) != value)
            return false;
    }
    return true;
}

bool isNeutralArithmetic(const Node& node, const GraphIndex& index, size_t data)
{
    const Tensor* operand = index.constant(node.input(1 - data));
    const ValueType type = index.typeOf(node.input(data));
    const bool keepsShape =
        operand
        && ((operand->size() == 1 && operand->rank() <= (type.dimensions ? std::ssize(*type.dimensions) : 0))
            || (type.staticShape() && type == index.typeOf(node.output(0))));
    if (node.isAnyOf({"Max", "Min"}))
        return keepsShape && node.inputs.size() == 2 && holdsOnly(operand, node.is("Max") ? -HUGE_VAL : HUGE_VAL);
    return keepsShape && holdsOnly(operand, node.isAnyOf({"Add", "Sub"}) ? 0 : 1);
}

bool keepsFirstInput(const Node& node, const GraphIndex& index)
{
    const ValueType before = index.typeOf(node.input(0));
    const bool keepsType = before.staticShape() && before == index.typeOf(node.output(0));
    if (node.is("Dropout"))
        return !isRandom(node, index) && index.readers(node.output(1)).empty() && !index.isOutput(node.output(1));
    if (node.is("Cast"))
        return before.element != DataType::Undefined && node.integer("to", 0) == static_cast<int>(before.element);
    if (node.is("Transpose"))
        return node.attributes.contains("perm") && std::ranges::is_sorted(node.integers("perm"));
    if (node.is("Pad")) {
        const Shape pads = node.integers("pads");
        return pads.empty() ? holdsOnly(index.constant(node.input(1)), 0) : pads == Shape(pads.size());
    }
    if (node.is("Slice"))
        return keepsType && (node.input(4).empty() || holdsOnly(index.constant(node.input(4)), 1));
    if (node.isAnyOf({"Add", "Sub", "Mul", "Div", "Pow", "Max", "Min"}))
        return isNeutralArithmetic(node, index, 0);
    if (node.isAnyOf({"Concat", "Sum"}))
        return node.inputs.size() == 1;
    return node.is("Identity") || (keepsType && (hasTrait(node, op::Reshapes) || node.isAnyOf({"Expand", "Tile"})));
}

/// The input that the node gives unchanged, or else an empty name.
std::string valuePassedOnBy(const Node& node, const GraphIndex& index)
{
    if (keepsFirstInput(node, index))
        return node.input(0);
    return node.isAnyOf({"Add", "Mul", "Max", "Min"}) && isNeutralArithmetic(node, index, 1) ? node.input(1)
                                                                                             : std::string();
}

void dropNoOpsHere(Graph& graph, const GraphIndex* outer)
{
    const GraphIndex index(graph, outer);
    Renames sources;
    Renames outputNames;
    std::unordered_set<NodeId> dropped;
    for (const Node& node : graph.nodes) {
        std::string source = valuePassedOnBy(node, index);
        source = valueIn(sources, source, source);
        if (source.empty())
            continue;
        if (!index.isOutput(node.output(0)))
            sources[node.output(0)] = source;
        else if (!index.producer(source) || index.isOutput(source)
                 || !outputNames.emplace(source, node.output(0)).second)
            continue;
        dropped.insert(node.id);
    }
    std::erase_if(graph.nodes, [&](const Node& node) { return dropped.contains(node.id); });
    redirectReaders(graph, sources);
    redirectReaders(graph, outputNames);
    for (Node& node : graph.nodes)
        applyRenames(node.outputs, outputNames);
}

} // namespace

void dropNoOps(Preparation& prepared)
{
    rewriteGraphs(prepared.model.graph, dropNoOpsHere);
}

} // namespace ql
