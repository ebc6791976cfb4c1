// Before: two branches of an If, or a branch and another graph, each have a value called h.  After: h and h_1.
// Plans, statistics and probes go by name. The values of the main graph, of a Loop and of a Scan keep theirs.

#include "core/passes/passes.h"

namespace ql {
namespace {

void takeNamesOutsideBranches(const Graph& graph, bool isBranch, std::unordered_set<std::string>& taken)
{
    if (!isBranch)
        std::ranges::copy(valuesMadeIn(graph), std::inserter(taken, taken.end()));
    for (const Node& node : graph.nodes) {
        for (const auto& [attribute, body] : node.subgraphs())
            takeNamesOutsideBranches(*body, node.is("If"), taken);
    }
}

template <typename Map> void renameKey(Map& map, const std::string& from, const std::string& to)
{
    if (auto entry = map.extract(from)) {
        entry.key() = to;
        map.insert(std::move(entry));
    }
}

} // namespace

std::vector<std::string> valuesMadeIn(const Graph& graph)
{
    std::vector<std::string> names = graph.inputs;
    for (const auto& [name, tensor] : graph.initializers)
        names.push_back(name);
    for (const Node& node : graph.nodes)
        names.insert(names.end(), node.outputs.begin(), node.outputs.end());
    std::erase(names, "");
    return names;
}

void renameBranchValues(Graph& branch, const Renames& renames)
{
    redirectReaders(branch, renames);
    applyRenames(branch.outputs, renames);
    for (Node& node : branch.nodes)
        applyRenames(node.outputs, renames);
    for (const auto& [from, to] : renames) {
        renameKey(branch.initializers, from, to);
        renameKey(branch.types, from, to);
        renameKey(branch.valueNotes, from, to);
        renameKey(branch.tensorNotes, from, to);
    }
}

void editBranches(Graph& graph, const std::function<void(Graph&)>& edit)
{
    for (Node& node : graph.nodes) {
        for (const auto& [attribute, body] : node.subgraphs()) {
            auto edited = std::make_shared<Graph>(*body);
            if (node.is("If"))
                edit(*edited);
            editBranches(*edited, edit);
            node.attributes[attribute] = std::move(edited);
        }
    }
}

void nameBranchValues(Preparation& prepared)
{
    NameMaker names(prepared.model);
    std::unordered_set<std::string> taken;
    takeNamesOutsideBranches(prepared.model.graph, false, taken);
    editBranches(prepared.model.graph, [&](Graph& branch) {
        Renames renames;
        for (const std::string& name : valuesMadeIn(branch)) {
            if (!taken.insert(name).second)
                renames[name] = names.make(name);
        }
        renameBranchValues(branch, renames);
    });
}

} // namespace ql
