#include "core/model/model.h"

#include "core/model/graph_edit.h"

#include <algorithm>

namespace ql {
namespace {

void forEachTensorIn(const Graph& graph, const std::function<void(const Tensor&)>& visit)
{
    for (const auto& [name, tensor] : graph.initializers)
        visit(tensor);
    for (const Node& node : graph.nodes) {
        for (const auto& [name, attribute] : node.attributes) {
            if (const auto* tensor = std::get_if<Tensor>(&attribute))
                visit(*tensor);
            else if (const auto* body = std::get_if<std::shared_ptr<const Graph>>(&attribute))
                forEachTensorIn(**body, visit);
        }
    }
}

void bindAttributes(Node& node, const Function& function, const Node& call)
{
    for (auto entry = node.attributes.begin(); entry != node.attributes.end();) {
        const auto* opaque = std::get_if<OpaqueAttribute>(&entry->second);
        if (!opaque || opaque->reference.empty()) {
            ++entry;
            continue;
        }
        const auto& source = call.attributes.contains(opaque->reference) ? call.attributes : function.attributeDefaults;
        const auto given = source.find(opaque->reference);
        if (given == source.end())
            entry = node.attributes.erase(entry);
        else
            (entry++)->second = given->second;
    }
}

} // namespace

void forEachNode(const Graph& graph, const std::function<void(const Node&, const Graph&)>& visit)
{
    for (const Node& node : graph.nodes) {
        visit(node, graph);
        for (const auto& [attribute, body] : node.subgraphs())
            forEachNode(*body, visit);
    }
}

std::unordered_map<NodeId, const Node*> nodesById(const Model& model)
{
    std::unordered_map<NodeId, const Node*> nodes;
    forEachNode(model.graph, [&](const Node& node, const Graph&) { nodes[node.id] = &node; });
    return nodes;
}

void forEachTensor(const Model& model, const std::function<void(const Tensor&)>& visit)
{
    forEachTensorIn(model.graph, visit);
    for (const Function& function : model.functions)
        forEachTensorIn(function.body, visit);
}

void releasePages(const Model& model)
{
    forEachTensor(model, [](const Tensor& tensor) { tensor.storage()->releasePages(); });
}

std::int64_t storedBytes(const Model& model)
{
    std::int64_t bytes = 0;
    forEachTensor(model, [&](const Tensor& tensor) { bytes += tensor.byteSize(); });
    return bytes;
}

const Function* findFunction(const Model& model, const Node& call)
{
    const auto found = std::ranges::find_if(model.functions, [&](const Function& function) {
        return function.name == call.op && function.domain == call.domain && function.overload == call.overload;
    });
    return found == model.functions.end() ? nullptr : &*found;
}

Graph boundFunctionBody(const Function& function, const Node& call)
{
    Graph body = function.body;
    body.types.clear();
    editGraphs(body, [&](Graph& graph) {
        for (Node& node : graph.nodes)
            bindAttributes(node, function, call);
    });
    return body;
}

} // namespace ql
