// Before: y = If(c), with c stored.  After: the nodes of the branch that c chooses, and y = Identity(its output).

#include "core/passes/passes.h"

#include <utility>

namespace ql {
namespace {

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

std::shared_ptr<const Graph> branchOf(const Node& choice, bool condition)
{
    const auto* branch = choice.find<std::shared_ptr<const Graph>>(condition ? "then_branch" : "else_branch");
    return branch && (*branch)->outputs.size() == choice.outputs.size() ? *branch : nullptr;
}

bool inlineBranches(Model& model, const std::function<std::optional<bool>(const Node&, const GraphIndex&)>& conditionOf)
{
    NameMaker names(model);
    const std::unordered_set<std::string> repeated = repeatedNames(model);
    bool inlined = false;
    rewriteGraphs(model.graph, [&](Graph& graph, const GraphIndex* outer) {
        const GraphIndex index(graph, outer);
        std::vector<std::shared_ptr<const Graph>> branches;
        for (const Node& node : graph.nodes) {
            const std::optional<bool> condition = node.is("If") ? conditionOf(node, index) : std::nullopt;
            branches.push_back(condition ? branchOf(node, *condition) : nullptr);
        }
        std::vector<Node> nodes = std::exchange(graph.nodes, {});
        for (size_t at = 0; at < nodes.size(); ++at) {
            if (!branches[at]) {
                graph.nodes.push_back(std::move(nodes[at]));
                continue;
            }
            inlined = true;
            const std::vector<std::string> results = moveBranchInto(graph, *branches[at], repeated, names);
            for (size_t output = 0; output < results.size(); ++output) {
                graph.nodes.push_back({.id = model.newNodeId(),
                                       .origins = nodes[at].origins,
                                       .op = "Identity",
                                       .inputs = {results[output]},
                                       .outputs = {nodes[at].outputs[output]}});
            }
        }
    });
    return inlined;
}

void inlineKnownBranches(Preparation& prepared)
{
    inlineBranches(prepared.model, [](const Node& node, const GraphIndex& index) {
        const Tensor* condition = index.constant(node.input(0));
        return condition && condition->size() == 1 ? std::optional(condition->valueAt(0) != 0) : std::nullopt;
    });
}

} // namespace ql
