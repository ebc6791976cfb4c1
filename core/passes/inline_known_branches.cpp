// Before: y = If(c), with c stored.  After: the nodes of the branch that c chooses, and y = Identity(its output).

#include "core/passes/passes.h"

#include <utility>

namespace ql {
namespace {

std::shared_ptr<const Graph> chosenBranch(const Node& node, const GraphIndex& index)
{
    const Tensor* condition = node.is("If") ? index.constant(node.input(0)) : nullptr;
    if (!condition || condition->size() != 1)
        return nullptr;
    const auto* branch =
        node.find<std::shared_ptr<const Graph>>(condition->valueAt(0) != 0 ? "then_branch" : "else_branch");
    return branch && (*branch)->outputs.size() == node.outputs.size() ? *branch : nullptr;
}

std::unordered_set<std::string> repeatedNames(const Model& model)
{
    std::unordered_set<std::string> seen;
    std::unordered_set<std::string> repeated;
    forEachGraph(GraphIndex(model.graph), [&](const GraphIndex& index) {
        for (const std::string& name : valuesMadeIn(index.graph())) {
            if (!seen.insert(name).second)
                repeated.insert(name);
        }
    });
    return repeated;
}

/// Values whose names other graphs use too get new ones. Returns the names of its outputs.
std::vector<std::string> moveBranchInto(Graph& graph, Graph branch, const std::unordered_set<std::string>& repeated,
                                        NameMaker& names)
{
    Renames renames;
    for (const std::string& name : valuesMadeIn(branch)) {
        if (repeated.contains(name))
            renames[name] = names.make(name);
    }
    renameBranchValues(branch, renames);
    graph.initializers.merge(branch.initializers);
    graph.types.merge(branch.types);
    std::ranges::move(branch.nodes, std::back_inserter(graph.nodes));
    return std::move(branch.outputs);
}

} // namespace

void inlineKnownBranches(Preparation& prepared)
{
    NameMaker names(prepared.model);
    const std::unordered_set<std::string> repeated = repeatedNames(prepared.model);
    rewriteGraphs(prepared.model.graph, [&](Graph& graph, const GraphIndex* outer) {
        const GraphIndex index(graph, outer);
        std::vector<std::shared_ptr<const Graph>> branches;
        for (const Node& node : graph.nodes)
            branches.push_back(chosenBranch(node, index));
        std::vector<Node> nodes = std::exchange(graph.nodes, {});
        for (size_t at = 0; at < nodes.size(); ++at) {
            if (!branches[at]) {
                graph.nodes.push_back(std::move(nodes[at]));
                continue;
            }
            const std::vector<std::string> results = moveBranchInto(graph, *branches[at], repeated, names);
            for (size_t output = 0; output < results.size(); ++output) {
                graph.nodes.push_back({.id = prepared.model.newNodeId(),
                                       .origins = nodes[at].origins,
                                       .op = "Identity",
                                       .inputs = {results[output]},
                                       .outputs = {nodes[at].outputs[output]}});
            }
        }
    });
}

} // namespace ql
