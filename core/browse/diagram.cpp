#include "core/browse/diagram.h"

#include "core/base/lookup.h"
#include "core/browse/captions.h"
#include "core/browse/diagram_frames.h"
#include "core/browse/diagram_text.h"

#include <ranges>

namespace ql {
namespace {

/// A body of up to this many nodes opens whole.
constexpr int largestOpenBody = 300;
/// A bigger one opens as deep as keeps it within this many boxes, but so deep that it has at least the other number.
constexpr int mostOpeningItems = 40;
constexpr int fewestOpeningItems = 8;

class DiagramBuilder {
public:
    DiagramBuilder(const ModelStructure& structure, const PatternGroups& groups, const DiagramOptions& options)
        : m_structure(structure)
        , m_groups(groups)
        , m_options(options)
        , m_body(structure.bodies()[options.body])
        , m_index(*m_body.index)
        , m_folding(m_body, options.foldQuantizers)
        , m_groupOfNode(m_body.graph->nodes.size(), noGroup)
    {
    }

    Diagram build(const Progress& progress)
    {
        findGroupsOfNodes();
        for (const std::string& input : m_body.graph->inputs)
            m_valueItems.emplace(input, addValue(DiagramItem::Kind::Input, input));
        addNodes();
        progress.report(0.2);
        addEdges();
        markWhatFollowsFromShapes();
        placeHiddenNodes();
        markNearMisses();
        progress.report(0.5);
        addText(m_diagram, m_structure, m_groups, m_options, m_folding);
        progress.report(0.8);
        addFrames(m_diagram, m_structure, m_groups, m_options.frameScopes);
        return std::move(m_diagram);
    }

private:
    int add(DiagramItem item)
    {
        m_diagram.items.push_back(std::move(item));
        return static_cast<int>(m_diagram.items.size()) - 1;
    }

    int addValue(DiagramItem::Kind kind, const std::string& tensor) { return add({.kind = kind, .tensor = tensor}); }

    void findGroupsOfNodes()
    {
        for (int group = 0; group < std::ssize(m_groups.groups); ++group) {
            for (const NodeId id : m_groups.groups[group].nodes) {
                if (const Node* node = m_index.node(id); node != nullptr && m_index.node(m_groups.groups[group].root))
                    m_groupOfNode[m_body.positionOf(*node)] = group;
            }
        }
    }

    int outermostCollapsed(int scope) const
    {
        int collapsed = noScope;
        for (; scope != m_body.rootScope; scope = m_structure.scopes()[scope].parent) {
            if (m_options.collapsedScopes.contains(scope))
                collapsed = scope;
        }
        return collapsed;
    }

    int itemFor(const Node& node)
    {
        using enum DiagramItem::Kind;
        const int inner = m_groupOfNode[m_body.positionOf(node)];
        const int outer = inner == noGroup ? noGroup : m_groups.groups[inner].block.value_or(inner);
        // A group is never cut: all of it goes where its root goes.
        const Node& root = outer == noGroup ? node : *m_index.node(m_groups.groups[outer].root);
        const int scope = m_body.scopeOfNode[m_body.positionOf(root)];
        const auto shared = [this](std::unordered_map<int, int>& items, int key, DiagramItem item) {
            return items.contains(key) ? items.at(key) : items[key] = add(std::move(item));
        };
        if (const int collapsed = outermostCollapsed(scope); collapsed != noScope)
            return shared(m_scopeItems, collapsed, {.kind = CollapsedScope, .scope = collapsed});
        for (const int number : {outer, inner}) {
            const PatternGroup* group = number == noGroup ? nullptr : &m_groups.groups[number];
            if (group != nullptr && group->nodes.size() > 1 && m_options.isCollapsed(*group))
                return shared(m_groupItems, number,
                              {.kind = CollapsedGroup, .root = group->root, .scope = scope, .group = number});
        }
        return add({.kind = Operator, .root = node.id, .scope = scope, .group = inner});
    }

    void addNodes()
    {
        for (const Node& node : m_body.graph->nodes) {
            if (m_folding.hides(m_body.positionOf(node)))
                continue;
            const int item = itemFor(node);
            m_diagram.itemOfNode.emplace(node.id, item);
            m_diagram.items[item].nodes.push_back(node.id);
            m_diagram.items[item].cost += m_body.costOfNode[m_body.positionOf(node)];
        }
    }

    /// noItem for a constant, which is shown inside its reader.
    int itemThatGives(const std::string& tensor, bool evenConstant)
    {
        if (tensor.empty() || (!evenConstant && m_index.constant(tensor) != nullptr))
            return noItem;
        if (const Node* producer = m_index.producer(tensor))
            return valueIn(m_diagram.itemOfNode, producer->id, noItem);
        const auto [found, isNew] = m_valueItems.try_emplace(tensor);
        if (isNew)
            found->second = addValue(DiagramItem::Kind::Captured, tensor);
        return found->second;
    }

    /// Whether it holds more than sizes or a few indices.
    bool carriesData(const std::string& tensor) const
    {
        const ValueType type = m_index.typeOf(tensor);
        const bool isIndex = type.element == DataType::Int64 || type.element == DataType::Int32;
        return !isIndex || (type.dimensions && type.dimensions->size() > 1);
    }

    void connect(const std::string& read, int to, bool isCaptured)
    {
        const auto [tensor, quantizedAs] = m_folding.sourceOf(read);
        const int from = itemThatGives(*tensor, m_diagram.items[to].kind == DiagramItem::Kind::Output);
        if (from == noItem || from == to)
            return;
        m_portCounts.resize(m_diagram.items.size());
        const auto [port, isNew] = m_ports.try_emplace(*tensor, m_portCounts[from]);
        m_portCounts[from] += isNew ? 1 : 0;
        if (!m_connected.emplace(to, from, port->second).second)
            return;

        m_diagram.items[from].outgoing.push_back(static_cast<int>(m_diagram.edges.size()));
        m_diagram.items[to].incoming.push_back(static_cast<int>(m_diagram.edges.size()));
        const QString badge = quantizedAs ? shortTypeName(*quantizedAs) : QString();
        m_diagram.edges.push_back({from, to, port->second, *tensor, badge, carriesData(*tensor), isCaptured});
    }

    void addEdges()
    {
        for (const Node& node : m_body.graph->nodes) {
            if (m_folding.hides(m_body.positionOf(node)))
                continue;
            const int item = m_diagram.itemOfNode.at(node.id);
            for (const std::string& input : node.inputs)
                connect(input, item, false);
            for (const std::string& captured : capturedValues(node))
                connect(captured, item, true);
        }
        for (const std::string& output : m_body.graph->outputs)
            connect(output, addValue(DiagramItem::Kind::Output, output), false);
    }

    /// Such as a mask that is built from sizes alone.
    void markWhatFollowsFromShapes()
    {
        const auto isData = [this](int edge) { return m_diagram.edges[edge].carriesData; };
        for (const DiagramItem& item : m_diagram.items) {
            if (item.incoming.empty() || item.cost.parameters > 1 || std::ranges::any_of(item.incoming, isData))
                continue;
            for (const int edge : item.outgoing)
                m_diagram.edges[edge].carriesData = false;
        }
    }

    void placeHiddenNodes()
    {
        std::unordered_map<NodeId, int>& items = m_diagram.itemOfNode;
        for (const Node& node : std::views::reverse(m_body.graph->nodes)) {
            if (!m_folding.hides(m_body.positionOf(node)))
                continue;
            const std::span<const Node* const> readers = m_index.readers(node.output(0));
            const int item = !readers.empty() && items.contains(readers.front()->id)
                               ? items.at(readers.front()->id)
                               : itemThatGives(*m_folding.sourceOf(node.output(0)).tensor, false);
            if (item != noItem)
                items.emplace(node.id, item);
        }
    }

    void markNearMisses()
    {
        for (int miss = 0; miss < std::ssize(m_groups.nearMisses); ++miss) {
            const auto item = m_diagram.itemOfNode.find(m_groups.nearMisses[miss].node);
            if (item != m_diagram.itemOfNode.end())
                m_diagram.items[item->second].nearMisses.push_back(miss);
        }
    }

    const ModelStructure& m_structure;
    const PatternGroups& m_groups;
    const DiagramOptions& m_options;
    const Body& m_body;
    const GraphIndex& m_index;
    HiddenNodes m_folding;
    Diagram m_diagram;

    std::vector<int> m_groupOfNode;
    std::unordered_map<int, int> m_scopeItems;
    std::unordered_map<int, int> m_groupItems;
    std::unordered_map<std::string, int> m_valueItems;
    std::unordered_map<std::string, int> m_ports;
    std::vector<int> m_portCounts;
    /// Reader, writer and port.
    std::set<std::tuple<int, int, int>> m_connected;
};

/// The depth of the scopes that are collapsed in a body whose scopes of each depth would save so many boxes.
int openingDepth(int nodeCount, const std::vector<int>& savedAtDepth)
{
    int depth = 1;
    while (depth < std::ssize(savedAtDepth)) {
        const int deeper = nodeCount - (depth + 1 < std::ssize(savedAtDepth) ? savedAtDepth[depth + 1] : 0);
        if (deeper > mostOpeningItems && nodeCount - savedAtDepth[depth] >= fewestOpeningItems)
            break;
        ++depth;
    }
    return depth;
}

} // namespace

Diagram makeDiagram(const ModelStructure& structure, const PatternGroups& groups, const DiagramOptions& options,
                    const Progress& progress)
{
    return DiagramBuilder(structure, groups, options).build(progress);
}

std::set<int> initiallyCollapsedScopes(const ModelStructure& structure)
{
    const std::vector<NameScope>& scopes = structure.scopes();
    std::set<int> collapsed;
    for (const Body& body : structure.bodies()) {
        const int nodeCount = scopes[body.rootScope].nodeCount;
        if (nodeCount <= largestOpenBody)
            continue;
        int end = body.rootScope + 1;
        while (end < std::ssize(scopes) && scopes[end].depth > 0)
            ++end;

        // A scope that is most of the model is never the story, so it stays open and does not count as a level.
        std::vector<int> depths{0};
        std::vector<int> saved(1);
        for (int scope = body.rootScope + 1; scope < end; ++scope) {
            depths.push_back(structure.isMostOfItsBody(scope) ? 0 : depths[scopes[scope].parent - body.rootScope] + 1);
            saved.resize(std::max<size_t>(saved.size(), depths.back() + 1));
            saved[depths.back()] += scopes[scope].nodeCount - 1;
        }
        const int depth = openingDepth(nodeCount, saved);
        for (int scope = body.rootScope + 1; scope < end; ++scope) {
            if (depths[scope - body.rootScope] == depth)
                collapsed.insert(scope);
        }
    }
    return collapsed;
}

std::vector<bool> traceItems(const Diagram& diagram, const std::vector<int>& from, Trace direction)
{
    const bool upstream = direction == Trace::Upstream;
    std::vector<bool> reached(diagram.items.size());
    std::vector<int> pending = from;
    while (!pending.empty()) {
        const int item = pending.back();
        pending.pop_back();
        if (reached[item])
            continue;
        reached[item] = true;
        for (const int edge : upstream ? diagram.items[item].incoming : diagram.items[item].outgoing)
            pending.push_back(upstream ? diagram.edges[edge].from : diagram.edges[edge].to);
    }
    return reached;
}

} // namespace ql
