#include "core/plan/quantized_input.h"

#include "core/backend/operators.h"

#include <algorithm>

namespace ql {
namespace {

bool is8BitInteger(DataType type)
{
    return type == DataType::Int8 || type == DataType::UInt8;
}

bool hasTraceOfQuantization(const Node& node, const Graph& graph)
{
    const Tensor* constant = isAnyOf(node, {"Cast", "Gather"}) ? graph.initializer(node.input(0)) : nullptr;
    return isQuantizeNode(&node) || isDequantizeNode(&node) || isIntegerOperator(node)
        || (constant && is8BitInteger(constant->type())) || !node.subgraphs().empty();
}

/// `restored` holds the constants that are computed from stored integers, those of enclosing graphs included.
void collectQuantizedNodes(const GraphIndex& index, std::unordered_set<std::string> restored,
                           std::unordered_set<NodeId>& found)
{
    const auto isStored = [&](const std::string& value) {
        const Tensor* constant = index.constant(value);
        return restored.contains(value) || (constant && constant->rank() > 1 && is8BitInteger(constant->type()));
    };
    const auto isDequantized = [&](const std::string& value) { return isDequantizeNode(index.producer(value)); };

    for (const Node& node : index.graph().nodes) {
        const bool readsStored = std::ranges::any_of(node.inputs, isStored);
        if (readsStored && index.isConstant(node.output(0))) {
            restored.insert(node.output(0));
        } else if (isIntegerOperator(node) || (readsStored && (isWeightedOperator(node) || node.is("Gather")))
                   || std::ranges::any_of(node.inputs, isDequantized)
                   || std::ranges::any_of(index.readers(node.output(0)), isQuantizeNode)) {
            found.insert(node.id);
        }
        for (const auto& [attribute, body] : node.subgraphs())
            collectQuantizedNodes(GraphIndex(*body, &index), restored, found);
    }
}

} // namespace

std::unordered_set<NodeId> findQuantizedNodes(const Model& model)
{
    std::unordered_set<NodeId> found;
    if (std::ranges::any_of(model.graph.nodes,
                            [&](const Node& node) { return hasTraceOfQuantization(node, model.graph); }))
        collectQuantizedNodes(GraphIndex(model.graph), {}, found);
    return found;
}

} // namespace ql
