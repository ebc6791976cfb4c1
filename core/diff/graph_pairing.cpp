#include "core/diff/graph_pairing.h"

#include "core/ops/operator_table.h"

namespace ql {
namespace {

/// Keeps a long run of unmatched nodes from costing its square.
constexpr size_t mostAnchors = 16;

} // namespace

GraphPairing::GraphPairing(BothSides<const Graph*> graphs, BothSides<const OperatorDefaults*> defaults,
                           const GraphPairing* outer, bool isMain, const Progress& progress)
    : m_outer(outer)
    , m_depth(outer ? outer->m_depth + 1 : 0)
    , m_old(*graphs[OldSide], *defaults[OldSide], outer ? &outer->m_old : nullptr)
    , m_new(*graphs[NewSide], *defaults[NewSide], outer ? &outer->m_new : nullptr)
{
    m_partners = matchVertices({&m_old, &m_new}, knownPairs(isMain), progress);
    for (const DiffSide side : diffSides)
        findAnchors(side);
}

std::vector<BothSides<int>> GraphPairing::knownPairs(bool isMain) const
{
    using enum DiffVertex::Role;
    std::vector<BothSides<int>> pairs;
    for (const DiffVertex::Role role : {Input, Output, Captured}) {
        const BothSides<std::vector<int>> ends{m_old.verticesOf(role), m_new.verticesOf(role)};
        const auto keyOf = [&](DiffSide side, size_t position) -> DiffHash {
            const std::string_view name = vertex(side, ends[side][position]).name;
            if (const Anchors anchors = role == Captured ? anchorsOfCaptured(side, name) : Anchors(); !anchors.empty())
                return anchors.front();
            return role == Captured || isMain || ends[OldSide].size() != ends[NewSide].size() ? hashOfText(name)
                                                                                              : position;
        };
        std::multimap<DiffHash, int> waiting;
        for (size_t position = 0; position < ends[OldSide].size(); ++position)
            waiting.emplace(keyOf(OldSide, position), ends[OldSide][position]);
        for (size_t position = 0; position < ends[NewSide].size(); ++position) {
            if (const auto found = waiting.extract(keyOf(NewSide, position)))
                pairs.push_back({found.mapped(), ends[NewSide][position]});
        }
    }
    return pairs;
}

void GraphPairing::findAnchors(DiffSide side)
{
    for (const int at : graph(side).verticesOf(DiffVertex::Role::Node)) {
        if (partnerOf(side, at) != noVertex || hasTrait(vertex(side, at).node, op::ReadsShape))
            continue;
        Anchors all;
        for (const DiffOperand& operand : vertex(side, at).operands) {
            for (const DiffHash anchor : anchorsOf(side, operand.direct)) {
                if (all.size() < mostAnchors && std::ranges::count(all, anchor) == 0)
                    all.push_back(anchor);
            }
        }
        m_anchors[side].emplace(at, std::move(all));
    }
}

GraphPairing::Anchors GraphPairing::anchorsOf(DiffSide side, VertexPort source) const
{
    if (source.vertex == noVertex)
        return {};
    if (vertex(side, source.vertex).role == DiffVertex::Role::Captured)
        return anchorsOfCaptured(side, vertex(side, source.vertex).name);
    const int partner = partnerOf(side, source.vertex);
    if (partner == noVertex)
        return valueIn(m_anchors[side], source.vertex);
    return {mixHash(mixHash(m_depth, side == OldSide ? source.vertex : partner), source.port)};
}

GraphPairing::Anchors GraphPairing::anchorsOfCaptured(DiffSide side, std::string_view name) const
{
    if (!m_outer)
        return {hashOfText(name)};
    const ValueOrigin* origin = m_outer->graph(side).originOf(name);
    return origin ? m_outer->anchorsOf(side, origin->direct) : m_outer->anchorsOfCaptured(side, name);
}

bool GraphPairing::haveSameSource(const ValueOrigin& before, const ValueOrigin& after) const
{
    const Anchors anchors = anchorsOf(OldSide, before.direct);
    return std::ranges::find_first_of(anchors, anchorsOf(NewSide, after.direct)) != anchors.end();
}

std::vector<BothSides<int>> GraphPairing::inExecutionOrder() const
{
    // For each new vertex, the old one that it is listed after: its last source, or else the one before its reader.
    std::vector<std::optional<int>> places(m_new.size());
    for (int at = 0; at < m_new.size(); ++at) {
        for (const DiffOperand& operand : vertex(NewSide, at).operands) {
            const int source = operand.direct.vertex;
            if (source != noVertex && vertex(NewSide, source).role != DiffVertex::Role::Captured)
                places[at] = std::max(places[at], places[source]);
        }
        if (partnerOf(NewSide, at) != noVertex)
            places[at] = partnerOf(NewSide, at);
    }
    for (int at = m_new.size() - 1; at >= 0; --at) {
        for (const DiffOperand& operand : vertex(NewSide, at).operands) {
            if (const int source = operand.direct.vertex; source != noVertex && !places[source] && places[at])
                places[source] = *places[at] - (partnerOf(NewSide, at) != noVertex ? 1 : 0);
        }
    }

    std::vector<BothSides<int>> all;
    for (int at = 0; at < m_old.size(); ++at)
        all.push_back({at, partnerOf(OldSide, at)});
    for (int at = 0; at < m_new.size(); ++at) {
        if (partnerOf(NewSide, at) == noVertex)
            all.push_back({noVertex, at});
    }
    std::ranges::stable_sort(all, {}, [&](const BothSides<int>& pair) {
        return pair[OldSide] != noVertex ? pair[OldSide] : places[pair[NewSide]].value_or(m_old.size());
    });
    return all;
}

} // namespace ql
