#include "core/diff/partial_matching.h"

#include <utility>

namespace ql {

KeyedGraph::KeyedGraph(const DiffGraph& source)
    : graph(source)
    , keys(keysOfVertices(source))
    , working(source, keys, false)
    , withGlue(source, keys, true)
{
}

PartialMatching::PartialMatching(BothSides<const KeyedGraph*> graphs)
    : m_graphs(graphs)
    , m_partners{std::vector(graph(OldSide).size(), noVertex), std::vector(graph(NewSide).size(), noVertex)}
{
}

bool PartialMatching::add(VertexPair pair)
{
    if (!isFree(OldSide, pair[OldSide]) || !isFree(NewSide, pair[NewSide]))
        return false;
    for (const DiffSide side : diffSides)
        m_partners[side][pair[side]] = pair[opposite(side)];
    m_pairs.push_back(pair);
    return true;
}

const Neighbourhoods& PartialMatching::neighbourhoods(DiffSide side) const
{
    return m_withGlue ? m_graphs[side]->withGlue : m_graphs[side]->working;
}

const std::vector<Neighbour>& PartialMatching::neighbours(DiffSide side, int at, Towards way) const
{
    return neighbourhoods(side).edges[way][at];
}

Candidates PartialMatching::freeNeighbours(VertexPair pair, Towards way) const
{
    Candidates found;
    for (const DiffSide side : diffSides) {
        for (const Neighbour& next : neighbours(side, pair[side], way)) {
            if (isFree(side, next.vertex))
                found[side].push_back(next);
        }
    }
    return found;
}

Candidates PartialMatching::freeVertices(const std::function<bool(DiffSide, const DiffVertex&)>& wanted) const
{
    Candidates found;
    for (const DiffSide side : diffSides) {
        for (int at = 0; at < graph(side).size(); ++at) {
            if (isFree(side, at) && (m_withGlue || !vertex(side, at).isGlue) && wanted(side, vertex(side, at)))
                found[side].push_back({at});
        }
    }
    return found;
}

DiffHash PartialMatching::keyOf(DiffSide side, const Neighbour& candidate, unsigned likeness) const
{
    const VertexKeys& keys = m_graphs[side]->keys[candidate.vertex];
    const Neighbourhoods::Beyond& before = neighbourhoods(side).beyond[Sources][candidate.vertex];
    const Neighbourhoods::Beyond& after = neighbourhoods(side).beyond[Readers][candidate.vertex];
    // In the order of the flags.
    const DiffHash parts[] = {keys.content,   keys.look,     keys.kind,       keys.weights,
                              keys.sketch,    keys.name,     keys.outputName, static_cast<DiffHash>(candidate.slot) + 1,
                              before.content, after.content, before.look,     after.look};
    DiffHash key = candidate.port;
    for (const DiffHash* part = parts; likeness != 0; likeness >>= 1, ++part) {
        if ((likeness & 1) == 0)
            continue;
        if (*part == 0)
            return 0;
        key = mixHash(key, *part);
    }
    return key;
}

bool PartialMatching::areAlike(VertexPair pair, unsigned likeness) const
{
    const DiffHash key = keyOf(OldSide, {pair[OldSide]}, likeness);
    return key != 0 && key == keyOf(NewSide, {pair[NewSide]}, likeness);
}

std::vector<VertexPair> PartialMatching::takeUnique(Candidates& candidates, unsigned likeness) const
{
    return take(candidates, likeness, true);
}

std::vector<VertexPair> PartialMatching::takeInOrder(Candidates& candidates, unsigned likeness) const
{
    return take(candidates, likeness, false);
}

std::vector<VertexPair> PartialMatching::take(Candidates& candidates, unsigned likeness, bool onlyUnique) const
{
    if (candidates[OldSide].empty() || candidates[NewSide].empty())
        return {};
    std::unordered_map<DiffHash, BothSides<std::vector<Neighbour*>>> alikeOnes;
    for (const DiffSide side : diffSides) {
        for (Neighbour& candidate : candidates[side]) {
            if (const DiffHash key = keyOf(side, candidate, likeness); key != 0)
                alikeOnes[key][side].push_back(&candidate);
        }
    }
    std::vector<VertexPair> taken;
    for (auto& [key, group] : alikeOnes) {
        const auto& [before, after] = group;
        if (onlyUnique && (before.size() != 1 || after.size() != 1))
            continue;
        for (size_t at = 0; at < std::min(before.size(), after.size()); ++at)
            taken.push_back({std::exchange(before[at]->vertex, noVertex), std::exchange(after[at]->vertex, noVertex)});
    }
    for (std::vector<Neighbour>& left : candidates)
        std::erase_if(left, [](const Neighbour& candidate) { return candidate.vertex == noVertex; });
    std::ranges::sort(taken);
    return taken;
}

/// An edge that both have counts for the pair, and one that comes from another matched vertex against it.
int PartialMatching::agreementOfEdges(VertexPair pair) const
{
    const bool isGlue = vertex(OldSide, pair[OldSide]).isGlue || vertex(NewSide, pair[NewSide]).isGlue;
    const auto sourcesOf = [&](DiffSide side) -> const std::vector<Neighbour>& {
        return (isGlue ? m_graphs[side]->withGlue : m_graphs[side]->working).edges[Sources][pair[side]];
    };
    int sum = 0;
    for (size_t at = 0; at < std::min(sourcesOf(OldSide).size(), sourcesOf(NewSide).size()); ++at) {
        const int before = sourcesOf(OldSide)[at].vertex;
        const int after = sourcesOf(NewSide)[at].vertex;
        if (!isFree(OldSide, before) && !isFree(NewSide, after))
            sum += m_partners[OldSide][before] == after ? 1 : -1;
    }
    return sum;
}

std::int64_t PartialMatching::agreement() const
{
    std::int64_t sum = 0;
    for (const VertexPair& pair : m_pairs) {
        const bool keepsWeights = areAlike(pair, alike::Weights) || areAlike(pair, alike::Sketch);
        const bool keepsStem =
            m_graphs[OldSide]->keys[pair[OldSide]].stem == m_graphs[NewSide]->keys[pair[NewSide]].stem;
        sum += agreementOfEdges(pair) + (areAlike(pair, alike::Kind) ? 1 : 0) + (areAlike(pair, alike::Content) ? 1 : 0)
             + (keepsWeights ? 1 : 0) - (keepsStem ? 0 : 1);
    }
    return sum;
}

} // namespace ql
