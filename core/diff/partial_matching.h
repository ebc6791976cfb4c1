#pragma once

#include "core/diff/vertex_keys.h"
#include "core/diff/vertex_matching.h"

namespace ql {

/// All that matching needs to know of one graph.
struct KeyedGraph {
    explicit KeyedGraph(const DiffGraph& source);

    const DiffGraph& graph;
    std::vector<VertexKeys> keys;
    Neighbourhoods working;
    Neighbourhoods withGlue;
};

/// What two vertices are to agree in. These combine.
namespace alike {
enum : unsigned {
    Content = 1U << 0,
    Look = 1U << 1,
    Kind = 1U << 2,
    Weights = 1U << 3,
    Sketch = 1U << 4,
    Name = 1U << 5,
    OutputName = 1U << 6,
    /// The operand that joins them to the pair that they are neighbours of.
    Slot = 1U << 7,
    ContentOfSources = 1U << 8,
    ContentOfReaders = ContentOfSources << Readers,
    LookOfSources = 1U << 10,
    LookOfReaders = LookOfSources << Readers,
};
} // namespace alike

using VertexPair = BothSides<int>;
using Candidates = BothSides<std::vector<Neighbour>>;

/// The pairs found so far, and the means to find those that are alike among the rest.
class PartialMatching {
public:
    explicit PartialMatching(BothSides<const KeyedGraph*> graphs);

    /// From here on the glue takes part too.
    void includeGlue() { m_withGlue = true; }
    /// False where either has a partner already.
    bool add(VertexPair pair);
    const std::vector<VertexPair>& pairs() const { return m_pairs; }
    const VertexPartners& partners() const { return m_partners; }

    const DiffGraph& graph(DiffSide side) const { return m_graphs[side]->graph; }
    const DiffVertex& vertex(DiffSide side, int at) const { return graph(side).vertices()[at]; }
    const std::vector<Neighbour>& neighbours(DiffSide side, int at, Towards way) const;
    bool isFree(DiffSide side, int at) const { return m_partners[side][at] == noVertex; }
    Candidates freeNeighbours(VertexPair pair, Towards way) const;
    /// Those that take part, and for which `wanted` holds.
    Candidates freeVertices(const std::function<bool(DiffSide, const DiffVertex&)>& wanted) const;

    bool areAlike(VertexPair pair, unsigned likeness) const;
    /// Takes the pairs that alone are alike in this out of `candidates`.
    std::vector<VertexPair> takeUnique(Candidates& candidates, unsigned likeness) const;
    /// Also where several are alike: those pair up in their order.
    std::vector<VertexPair> takeInOrder(Candidates& candidates, unsigned likeness) const;

    /// Higher where the pairs leave less to differ.
    std::int64_t agreement() const;

private:
    const Neighbourhoods& neighbourhoods(DiffSide side) const;
    /// 0 where the vertex lacks a part.
    DiffHash keyOf(DiffSide side, const Neighbour& candidate, unsigned likeness) const;
    std::vector<VertexPair> take(Candidates& candidates, unsigned likeness, bool onlyUnique) const;
    int agreementOfEdges(VertexPair pair) const;

    BothSides<const KeyedGraph*> m_graphs;
    bool m_withGlue = false;
    VertexPartners m_partners;
    std::vector<VertexPair> m_pairs;
};

} // namespace ql
