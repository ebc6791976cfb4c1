#pragma once

#include "core/diff/vertex_matching.h"

namespace ql {

/// Two graphs with their vertices matched. It knows which values stand for each other.
class GraphPairing {
public:
    /// `outer` is that of the graphs around two bodies. A body's inputs and outputs go by position, the main graph's by
    /// name.
    GraphPairing(BothSides<const Graph*> graphs, BothSides<const OperatorDefaults*> defaults, const GraphPairing* outer,
                 bool isMain, const Progress& progress);

    const DiffGraph& graph(DiffSide side) const { return side == OldSide ? m_old : m_new; }
    const DiffVertex& vertex(DiffSide side, int at) const { return graph(side).vertices()[at]; }
    int partnerOf(DiffSide side, int at) const { return at == noVertex ? noVertex : m_partners[side][at]; }

    /// Whether both come from the same place, once the nodes that only one graph has are looked through. An inserted
    /// node is then no change of those that read it.
    bool haveSameSource(const ValueOrigin& before, const ValueOrigin& after) const;

    /// Every vertex once, with its partner or noVertex, in an order in which they could run.
    std::vector<BothSides<int>> inExecutionOrder() const;

private:
    /// The matched outputs that a value comes from.
    using Anchors = std::vector<DiffHash>;

    std::vector<BothSides<int>> knownPairs(bool isMain) const;
    void findAnchors(DiffSide side);
    Anchors anchorsOf(DiffSide side, VertexPort source) const;
    Anchors anchorsOfCaptured(DiffSide side, std::string_view name) const;

    const GraphPairing* m_outer;
    int m_depth;
    DiffGraph m_old;
    DiffGraph m_new;
    VertexPartners m_partners;
    /// Of the nodes without a partner.
    BothSides<std::unordered_map<int, Anchors>> m_anchors;
};

} // namespace ql
