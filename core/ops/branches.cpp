#include "core/ops/branches.h"

#include "core/ops/operator_table.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

/// By operator and weight, in graph order.
using LayersByWeight = std::map<std::pair<std::string, std::string>, std::vector<NodeId>>;

/// Gives the graph's layers, with those of its branches.
LayersByWeight pairTwinsIn(const Graph& graph, const Graph& main, TwinLayers& twins)
{
    LayersByWeight layers;
    for (const Node& node : graph.nodes) {
        if (main.initializer(weightOf(node)))
            layers[{node.op, weightOf(node)}].push_back(node.id);
        const auto bodies = node.subgraphs();
        if (!hasTrait(node, op::Branches) || bodies.size() != 2)
            continue;
        const LayersByWeight first = pairTwinsIn(*bodies[0].second, main, twins);
        LayersByWeight second = pairTwinsIn(*bodies[1].second, main, twins);
        for (const auto& [key, ids] : first) {
            std::vector<NodeId>& others = second[key];
            for (size_t at = 0; at < std::min(ids.size(), others.size()); ++at)
                twins.insert({{ids[at], others[at]}, {others[at], ids[at]}});
            if (ids.size() > others.size())
                others = ids;
        }
        for (const auto& [key, ids] : second)
            std::ranges::copy(ids, std::back_inserter(layers[key]));
    }
    return layers;
}

} // namespace

void forEachBranch(const GraphIndex& index, const std::function<void(const GraphIndex&)>& visit)
{
    for (const Node& node : index.graph().nodes) {
        for (const auto& [attribute, body] : node.subgraphs()) {
            if (!hasTrait(node, op::Branches))
                break;
            const GraphIndex branch(*body, &index);
            visit(branch);
            forEachBranch(branch, visit);
        }
    }
}

std::unordered_set<NodeId> nodesInBranches(const Graph& graph)
{
    std::unordered_set<NodeId> nodes;
    for (const Node& node : graph.nodes) {
        for (const auto& [attribute, body] : node.subgraphs()) {
            if (!hasTrait(node, op::Branches))
                break;
            for (const Node& inner : body->nodes)
                nodes.insert(inner.id);
            nodes.merge(nodesInBranches(*body));
        }
    }
    return nodes;
}

TwinLayers twinLayers(const Graph& graph)
{
    TwinLayers twins;
    pairTwinsIn(graph, graph, twins);
    return twins;
}

std::vector<NodeId> withTwins(std::vector<NodeId> layers, const TwinLayers& twins)
{
    std::unordered_set<NodeId> listed(layers.begin(), layers.end());
    for (size_t at = 0; at < layers.size(); ++at) {
        for (auto [twin, end] = twins.equal_range(layers[at]); twin != end; ++twin) {
            if (listed.insert(twin->second).second)
                layers.push_back(twin->second);
        }
    }
    return layers;
}

} // namespace ql
