#pragma once

#include "core/model/graph_index.h"

namespace ql {

/// Visits the branches of the graph's Ifs, and of the Ifs in those, outermost first. It enters no Loop or Scan, so
/// each value there is computed once in a run, or not at all.
void forEachBranch(const GraphIndex& index, const std::function<void(const GraphIndex&)>& visit);

/// The nodes of those branches.
std::unordered_set<NodeId> nodesInBranches(const Graph& graph);

/// The same operator on the same weights in the two branches of an If, as in the two passes of a merged decoder. Each
/// pair is listed both ways.
using TwinLayers = std::multimap<NodeId, NodeId>;
TwinLayers twinLayers(const Graph& graph);

/// `layers`, and then their twins. Weights are stored once only while twins are quantized alike.
std::vector<NodeId> withTwins(std::vector<NodeId> layers, const TwinLayers& twins);

} // namespace ql
