#include "core/browse/name_scopes.h"

#include "core/browse/captions.h"
#include "core/ops/operator_table.h"

#include <ranges>

namespace ql {
namespace {

constexpr int deepestName = 12;

/// TensorFlow Lite joins the names of all that it has fused with semicolons. Where its converter parts them again, the
/// added node has a prefix before a neighbour's name, and so belongs one level further out.
std::string_view scopedPartOfName(std::string_view name)
{
    constexpr std::string_view converter = "TFLITE2ONNX_";
    name = name.substr(0, name.find(';'));
    if (!name.starts_with(converter))
        return name;
    name.remove_prefix(name.find('_', converter.size()) + 1);
    return name.substr(0, name.rfind('/'));
}

/// Every beginning that the names have, as a tree. Entry 0 is the empty one.
class NameTree {
public:
    struct Entry {
        std::string_view name;
        int parent = noScope;
        int nodeCount = 0;
    };
    std::vector<Entry> entries{1};

    /// noScope where the node's name says nothing of its place.
    int add(const Node& node)
    {
        // PyTorch's newer exporter gives flat names, and the modules as "layer1: Sequential/layer1.0: Block/…".
        const auto modules = std::ranges::find(node.metadata, "namespace", &std::pair<std::string, std::string>::first);
        const bool hasModules = modules != node.metadata.end();
        std::string_view rest = hasModules ? modules->second : scopedPartOfName(node.name);
        if (rest.find('/') == std::string_view::npos)
            return noScope;

        int entry = 0;
        for (int depth = 0; depth < deepestName; ++depth) {
            const size_t slash = rest.find('/');
            if (slash == std::string_view::npos)
                break;
            const std::string_view name = rest.substr(0, hasModules ? std::min(slash, rest.find(':')) : slash);
            rest.remove_prefix(slash + 1);
            if (name.empty())
                continue;
            const auto [found, isNew] = m_children.try_emplace({entry, name}, static_cast<int>(entries.size()));
            if (isNew)
                entries.push_back({name, entry});
            entry = found->second;
        }
        return entry;
    }

    /// The innermost entry around both. noScope on one side gives the other.
    int common(int one, int other) const
    {
        if (one == noScope || other == noScope)
            return std::max(one, other);
        while (one != other) {
            int& later = one > other ? one : other;
            later = entries[later].parent;
        }
        return one;
    }

private:
    std::map<std::pair<int, std::string_view>, int> m_children;
};

/// For each node: its own entry, or else the one around the nearest named nodes that feed it.
std::vector<int> entriesUpstream(const Body& body, const NameTree& tree, std::vector<int> entries)
{
    for (const Node& node : body.graph->nodes) {
        int& entry = entries[body.positionOf(node)];
        if (entry != noScope)
            continue;
        for (const std::string& input : node.inputs) {
            if (input.empty() || body.index->isConstant(input))
                continue;
            const Node* producer = body.index->producer(input);
            entry = tree.common(entry, producer != nullptr ? entries[body.positionOf(*producer)] : 0);
        }
    }
    return entries;
}

std::vector<int> entriesOfNodes(const Body& body, NameTree& tree)
{
    std::vector<int> entries;
    for (const Node& node : body.graph->nodes)
        entries.push_back(body.index->isConstant(node.output(0)) ? noScope : tree.add(node));
    const std::vector<int> upstream = entriesUpstream(body, tree, entries);

    for (const Node& node : std::views::reverse(body.graph->nodes)) {
        const int position = body.positionOf(node);
        if (entries[position] != noScope)
            continue;
        int entry = upstream[position];
        for (const std::string& output : node.outputs) {
            if (body.index->isOutput(output))
                entry = 0;
            for (const Node* reader : body.index->readers(output))
                entry = tree.common(entry, entries[body.positionOf(*reader)]);
        }
        entries[position] = std::max(entry, 0);
    }
    return entries;
}

} // namespace

void addNameScopes(Body& body, int bodyNumber, std::vector<NameScope>& scopes)
{
    NameTree tree;
    const std::vector<int> entryOfNode = entriesOfNodes(body, tree);
    for (const Node& node : body.graph->nodes) {
        for (int entry = entryOfNode[body.positionOf(node)]; entry != noScope; entry = tree.entries[entry].parent)
            tree.entries[entry].nodeCount += hasTrait(node, op::HoldsConstant) ? 0 : 1;
    }

    body.rootScope = static_cast<int>(scopes.size());
    scopes.push_back({body.title, noScope, bodyNumber, 0, tree.entries.front().nodeCount});
    std::vector<int> scopeOfEntry{body.rootScope};
    for (const NameTree::Entry& entry : std::span(tree.entries).subspan(1)) {
        int scope = scopeOfEntry[entry.parent];
        if (entry.nodeCount == scopes[scope].nodeCount) {
            if (scope != body.rootScope)
                scopes[scope].name += u'/' + displayText(entry.name);
        } else if (entry.nodeCount > 1) {
            scopes.push_back({displayText(entry.name), scope, bodyNumber, scopes[scope].depth + 1, entry.nodeCount});
            scope = static_cast<int>(scopes.size()) - 1;
        }
        scopeOfEntry.push_back(scope);
    }

    for (size_t position = 0; position < entryOfNode.size(); ++position) {
        body.scopeOfNode.push_back(scopeOfEntry[entryOfNode[position]]);
        for (int scope = body.scopeOfNode.back(); scope != noScope; scope = scopes[scope].parent)
            scopes[scope].cost += body.costOfNode[position];
    }
}

} // namespace ql
