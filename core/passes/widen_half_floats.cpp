// Before: a graph in float16 or bfloat16.  After: the same in float32, with a Cast at each input and output that had
// such a type. Scales in half precision would underflow, and CPUs have no kernels for them.

#include "core/passes/passes.h"

#include <algorithm>
#include <utility>

namespace ql {
namespace {

constexpr auto floatNumber = static_cast<std::int64_t>(DataType::Float);

bool isHalf(DataType type)
{
    return type == DataType::Float16 || type == DataType::BFloat16;
}

void widenTensor(Tensor& tensor)
{
    if (!isHalf(tensor.type()))
        return;
    const Tensor narrow = std::exchange(tensor, tensor.castTo(DataType::Float));
    narrow.storage()->releasePages();
}

void widenGraph(Graph& graph)
{
    for (auto& [name, tensor] : graph.initializers)
        widenTensor(tensor);
    for (auto& [name, type] : graph.types) {
        if (isHalf(type.element))
            type.element = DataType::Float;
    }
    for (Node& node : graph.nodes) {
        for (auto& [name, value] : node.attributes) {
            const auto* number = std::get_if<std::int64_t>(&value);
            if (auto* tensor = std::get_if<Tensor>(&value))
                widenTensor(*tensor);
            else if (number && (name == "to" || name.ends_with("dtype")) && isHalf(static_cast<DataType>(*number)))
                value = floatNumber;
        }
    }
}

/// Those that only led into or out of half precision.
void removeIdleCasts(Graph& graph, const GraphIndex* outer)
{
    const GraphIndex index(graph, outer);
    Renames skipped;
    for (const Node& node : graph.nodes) {
        if (!node.is("Cast") || node.integer("to", 0) != floatNumber || index.isOutput(node.output(0))
            || index.typeOf(node.input(0)).element != DataType::Float)
            continue;
        const auto earlier = skipped.find(node.input(0));
        skipped.emplace(node.output(0), earlier == skipped.end() ? node.input(0) : earlier->second);
    }
    redirectReaders(graph, skipped);
}

Node castNode(Model& model, const std::string& from, const std::string& to, DataType type)
{
    return {.id = model.newNodeId(),
            .op = "Cast",
            .inputs = {from},
            .outputs = {to},
            .attributes = {{"to", static_cast<std::int64_t>(type)}}};
}

/// Puts the interface back to `declared`, around a graph that is now all float32.
void castAtInterface(Model& model, const std::map<std::string, ValueType>& declared)
{
    Graph& graph = model.graph;
    NameMaker names(model);
    Renames inner;
    for (const auto& [name, type] : declared) {
        inner[name] = names.make(name + "_float32");
        graph.types[inner[name]] = graph.typeOf(name);
        graph.types[name] = type;
        if (auto stored = graph.initializers.extract(name))
            graph.initializers[inner[name]] = stored.mapped();
    }
    redirectReaders(graph, inner);
    for (Node& node : graph.nodes)
        applyRenames(node.outputs, inner);
    for (const auto& [name, type] : declared) {
        if (std::ranges::find(graph.inputs, name) != graph.inputs.end())
            graph.nodes.insert(graph.nodes.begin(), castNode(model, name, inner[name], DataType::Float));
        else
            graph.nodes.push_back(castNode(model, inner[name], name, type.element));
    }
}

} // namespace

bool usesHalfFloats(const Model& model)
{
    bool found = false;
    forEachTensor(model, [&](const Tensor& tensor) { found = found || isHalf(tensor.type()); });
    forEachNode(model.graph, [&](const Node& node, const Graph& graph) {
        found = found || isHalf(graph.typeOf(node.input(0)).element) || isHalf(graph.typeOf(node.output(0)).element);
    });
    return found;
}

void widenHalfFloats(Preparation& prepared)
{
    Model& model = prepared.model;
    if (!usesHalfFloats(model))
        return;
    std::map<std::string, ValueType> halfInterface;
    for (const auto* names : {&model.graph.inputs, &model.graph.outputs}) {
        for (const std::string& name : *names) {
            if (const ValueType type = model.graph.typeOf(name); isHalf(type.element))
                halfInterface.emplace(name, type);
        }
    }
    editGraphs(model.graph, widenGraph);
    rewriteGraphs(model.graph, removeIdleCasts);
    removeUnused(model.graph);
    castAtInterface(model, halfInterface);
    prepared.notices.push_back({"widened_to_float32",
                                Message::tr("The model uses 16-bit floats, so a float32 copy of it is quantized. Its "
                                            "inputs and outputs keep their types."),
                                Severity::Information});
}

} // namespace ql
