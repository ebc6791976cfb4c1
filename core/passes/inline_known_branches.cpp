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

/// Other branches may use the same names, so all get new ones. Returns those of its outputs.
std::vector<std::string> moveBranchInto(Graph& graph, Graph branch, NameMaker& names)
{
    Renames renames;
    for (const auto& [name, tensor] : branch.initializers)
        renames[name] = addInitializer(graph, names, name, tensor);
    for (Node& node : branch.nodes) {
        for (std::string& name : node.outputs) {
            if (!name.empty())
                name = renames.emplace(name, names.make(name)).first->second;
        }
    }
    redirectReaders(branch, renames);
    applyRenames(branch.outputs, renames);
    std::ranges::move(branch.nodes, std::back_inserter(graph.nodes));
    return std::move(branch.outputs);
}

} // namespace

void inlineKnownBranches(Preparation& prepared)
{
    NameMaker names(prepared.model);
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
            const std::vector<std::string> results = moveBranchInto(graph, *branches[at], names);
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
