#include "core/browse/diagram_frames.h"

#include "core/layout/layering.h"

namespace ql {
namespace {

/// A frame around more of the diagram than this tells nothing.
constexpr double largestFramedShare = 0.85;

/// Items, then frames, each with the frame around it as an index into the same list, or -1.
using FrameParents = std::vector<int>;

FrameParents parentsOf(const Diagram& diagram)
{
    const auto items = static_cast<int>(diagram.items.size());
    FrameParents parents;
    for (const DiagramItem& item : diagram.items)
        parents.push_back(item.frame == noFrame ? -1 : items + item.frame);
    for (const DiagramFrame& frame : diagram.frames)
        parents.push_back(frame.parent == noFrame ? -1 : items + frame.parent);
    return parents;
}

/// Returns whether there was any frame to drop. Groups keep theirs.
bool dropScopeFrames(Diagram& diagram, const std::function<bool(int)>& isUnwanted)
{
    std::vector<DiagramFrame> kept;
    std::vector<int> heirs;
    const auto heirOf = [&](int frame) { return frame == noFrame ? noFrame : heirs[frame]; };
    for (int index = 0; DiagramFrame & frame : diagram.frames) {
        frame.parent = heirOf(frame.parent);
        const bool drop = isUnwanted(index++) && frame.group == noGroup;
        heirs.push_back(drop ? frame.parent : static_cast<int>(kept.size()));
        if (!drop)
            kept.push_back(std::move(frame));
    }
    for (DiagramItem& item : diagram.items)
        item.frame = heirOf(item.frame);
    diagram.frames = std::move(kept);
    return diagram.frames.size() < heirs.size();
}

void dropNeedlessFrames(Diagram& diagram)
{
    std::vector<int> items(diagram.frames.size());
    std::vector<int> children(diagram.frames.size());
    for (const DiagramItem& item : diagram.items) {
        for (int frame = item.frame, isNew = 1; frame != noFrame; frame = diagram.frames[frame].parent) {
            children[frame] += isNew;
            isNew = items[frame]++ == 0 ? 1 : 0;
        }
    }
    dropScopeFrames(diagram, [&](int frame) {
        return children[frame] < 2 || items[frame] > largestFramedShare * static_cast<double>(diagram.items.size());
    });
}

/// Marks the vertices that lie on or after a cycle.
std::vector<bool> reachedByCycles(int count, std::span<const layout::Arc> arcs)
{
    std::vector<int> places(count);
    const std::vector<int> order = layout::topologicalOrder(count, arcs);
    for (int place = 0; const int vertex : order)
        places[vertex] = place++;
    std::vector<bool> reached(count);
    for (const layout::Arc& arc : arcs)
        reached[arc.to] = reached[arc.to] || places[arc.from] > places[arc.to];
    const layout::Buckets leaving = layout::arcsLeaving(count, arcs);
    for (const int vertex : order) {
        for (const int arc : leaving[vertex])
            reached[arcs[arc].to] = reached[arcs[arc].to] || reached[vertex];
    }
    return reached;
}

/// Drops the frames of scopes that a path leaves and comes back into.
bool dropTangledFrames(Diagram& diagram)
{
    const FrameParents parents = parentsOf(diagram);
    std::vector<layout::Arc> arcs;
    for (const DiagramEdge& edge : diagram.edges) {
        const auto [from, to] = layout::siblingsAround(edge.from, edge.to, [&](int unit) { return parents[unit]; });
        if (from != to)
            arcs.push_back({from, to});
    }
    const std::vector<bool> after = reachedByCycles(static_cast<int>(parents.size()), arcs);
    for (layout::Arc& arc : arcs)
        std::swap(arc.from, arc.to);
    const std::vector<bool> before = reachedByCycles(static_cast<int>(parents.size()), arcs);
    const size_t items = diagram.items.size();
    return dropScopeFrames(diagram, [&](int frame) { return after[items + frame] && before[items + frame]; });
}

} // namespace

void addFrames(Diagram& diagram, const ModelStructure& structure, const PatternGroups& groups, bool frameScopes)
{
    const std::vector<NameScope>& scopes = structure.scopes();
    const auto around = [&](const DiagramItem& item) {
        return item.kind == DiagramItem::Kind::CollapsedScope ? scopes[item.scope].parent : item.scope;
    };
    std::map<int, int> frameOfScope;
    for (const DiagramItem& item : diagram.items) {
        int scope = frameScopes ? around(item) : noScope;
        while (scope != noScope && scopes[scope].depth > 0 && frameOfScope.emplace(scope, noFrame).second)
            scope = scopes[scope].parent;
    }
    const auto frameOf = [&](int scope) { return frameOfScope.contains(scope) ? frameOfScope.at(scope) : noFrame; };
    for (auto& [scope, frame] : frameOfScope) {
        frame = static_cast<int>(diagram.frames.size());
        diagram.frames.push_back({frameOf(scopes[scope].parent), scope, noGroup, scopes[scope].name});
    }

    std::unordered_map<int, int> frameOfGroup;
    const auto enter = [&](DiagramItem& item, int number) {
        const PatternGroup& group = groups.groups[number];
        // A group of one node is marked on its box.
        if (group.nodes.size() == 1)
            return;
        const auto [found, isNew] = frameOfGroup.try_emplace(number, static_cast<int>(diagram.frames.size()));
        if (isNew)
            diagram.frames.push_back({item.frame, noScope, number, group.title, groupKindName(group.kind).text()});
        item.frame = found->second;
    };
    for (DiagramItem& item : diagram.items) {
        item.frame = frameOf(around(item));
        if (item.group == noGroup)
            continue;
        if (const std::optional<int> block = groups.groups[item.group].block)
            enter(item, *block);
        if (item.kind == DiagramItem::Kind::Operator)
            enter(item, item.group);
    }

    dropNeedlessFrames(diagram);
    // What a dropped frame held may now be tangled with its new neighbours.
    while (dropTangledFrames(diagram)) {}
}

} // namespace ql
