#include "core/runtime/exact_products.h"

#include "core/model/graph_edit.h"
#include "core/model/shapes.h"

namespace ql {
namespace {

bool isInt8Constant(const Graph& graph, const std::string& value)
{
    const Tensor* tensor = graph.initializer(value);
    return tensor && tensor->type() == DataType::Int8;
}

struct WeightInputs {
    size_t integers = 0;
    size_t zeroPoint = 0;
};

std::optional<WeightInputs> inputsWithOptionalZeroPoint(const Node& node)
{
    static const std::map<std::string, WeightInputs, std::less<>> inputs{{"DequantizeLinear", {0, 2}},
                                                                         {"MatMulInteger", {1, 3}},
                                                                         {"DynamicQuantizeMatMul", {1, 3}},
                                                                         {"MatMulIntegerToFloat", {1, 5}},
                                                                         {"QAttention", {1, 7}}};
    const auto found = inputs.find(node.op);
    return found == inputs.end() ? std::nullopt : std::optional(found->second);
}

bool omitsZeroPoint(const Node& node)
{
    const std::optional<WeightInputs> inputs = inputsWithOptionalZeroPoint(node);
    return inputs && node.input(inputs->zeroPoint).empty();
}

void spellOutZeroPoints(Graph& graph, NameMaker& names)
{
    for (Node& node : graph.nodes) {
        if (!omitsZeroPoint(node))
            continue;
        const auto [integers, zeroPoint] = *inputsWithOptionalZeroPoint(node);
        if (graph.typeOf(node.input(integers)).element != DataType::Int8)
            continue;
        const Shape shape =
            node.op == "DequantizeLinear" ? graph.typeOf(node.input(1)).staticShape().value_or(Shape()) : Shape();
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
        needed |= omitsZeroPoint(node)
               && graph.typeOf(node.input(inputsWithOptionalZeroPoint(node)->integers)).element == DataType::Undefined;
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
        if (node.op == "DequantizeLinear" && isInt8Constant(graph, node.input(0)))
            dequantizers.emplace(node.output(0), node);
        nodes.push_back(std::move(node));
    }
    graph.nodes = std::move(nodes);
}

void repeatInt8Constants(Graph& graph, NameMaker& names)
{
    std::unordered_set<std::string> read;
    for (Node& node : graph.nodes) {
        const bool convertsActivation =
            (node.op == "QuantizeLinear" || node.op == "DequantizeLinear") && !isInt8Constant(graph, node.input(0));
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
