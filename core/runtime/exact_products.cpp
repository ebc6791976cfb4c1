#include "core/runtime/exact_products.h"

#include "core/model/graph_edit.h"
#include "core/model/shapes.h"
#include "core/ops/operators.h"

namespace ql {
namespace {

bool isInt8Constant(const Graph& graph, const std::string& value)
{
    const Tensor* tensor = graph.initializer(value);
    return tensor && tensor->type() == DataType::Int8;
}

bool omitsZeroPoint(const Node& node)
{
    const int zeroPoint = operatorOf(node).inputs.weightZeroPoint;
    return zeroPoint != noInput && node.input(zeroPoint).empty();
}

void spellOutZeroPoints(Graph& graph, NameMaker& names)
{
    for (Node& node : graph.nodes) {
        if (!omitsZeroPoint(node) || graph.typeOf(weightOf(node)).element != DataType::Int8)
            continue;
        const size_t zeroPoint = operatorOf(node).inputs.weightZeroPoint;
        const Shape shape =
            hasTrait(node, op::Dequantizes) ? graph.typeOf(node.input(1)).staticShape().value_or(Shape()) : Shape();
        node.inputs.resize(std::max(node.inputs.size(), zeroPoint + 1));
        node.inputs[zeroPoint] = names.make("zp");
        graph.initializers.emplace(node.inputs[zeroPoint],
                                   Tensor::from(shape, std::vector<std::int8_t>(elementCount(shape))));
    }
}

/// Weights that a node makes, such as a Constant, have a type only after inference.
bool needsTypes(const Model& model)
{
    bool needed = false;
    forEachNode(model.graph, [&](const Node& node, const Graph& graph) {
        needed |= omitsZeroPoint(node) && graph.typeOf(weightOf(node)).element == DataType::Undefined;
    });
    return needed;
}

/// The runtime would repeat these itself, on the same constants.
void repeatWeightDequantizers(Graph& graph, Model& model, NameMaker& names)
{
    std::unordered_map<std::string, Node> dequantizers;
    std::unordered_set<std::string> read;
    std::vector<Node> nodes;
    for (Node& node : graph.nodes) {
        for (std::string& input : node.inputs) {
            const auto found = dequantizers.find(input);
            if (found == dequantizers.end() || read.insert(input).second)
                continue;
            Node& copy = nodes.emplace_back(found->second);
            copy.id = model.newNodeId();
            input = names.make(input);
            copy.outputs = {input};
        }
        if (hasTrait(node, op::Dequantizes) && isInt8Constant(graph, node.input(0)))
            dequantizers.emplace(node.output(0), node);
        nodes.push_back(std::move(node));
    }
    graph.nodes = std::move(nodes);
}

void repeatInt8Constants(Graph& graph, NameMaker& names)
{
    std::unordered_set<std::string> read;
    for (Node& node : graph.nodes) {
        const bool convertsActivation = hasTrait(node, op::Converts) && !isInt8Constant(graph, node.input(0));
        if (convertsActivation)
            continue;
        for (std::string& input : node.inputs) {
            if (!isInt8Constant(graph, input) || read.insert(input).second)
                continue;
            const Tensor tensor = *graph.initializer(input);
            input = names.make(input);
            graph.initializers.emplace(input, tensor);
        }
    }
}

} // namespace

Model preparedForExactProducts(Model model)
{
    if (needsTypes(model))
        inferShapes(model);
    NameMaker names(model);
    editGraphs(model.graph, [&](Graph& graph) {
        spellOutZeroPoints(graph, names);
        repeatWeightDequantizers(graph, model, names);
        repeatInt8Constants(graph, names);
    });
    return model;
}

} // namespace ql
