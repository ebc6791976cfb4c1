#pragma once

#include "core/diff/diff_graph.h"

namespace ql {

/// For each vertex of either graph: its partner in the other, or noVertex.
using VertexPartners = BothSides<std::vector<int>>;

/// Matches twice, once believing the names and once not, and keeps what leaves less to differ. So names decide where
/// they mean something, and an exporter's counters do not. `given` are pairs that are known beforehand.
VertexPartners matchVertices(BothSides<const DiffGraph*> graphs, const std::vector<BothSides<int>>& given,
                             const Progress& progress);

} // namespace ql
