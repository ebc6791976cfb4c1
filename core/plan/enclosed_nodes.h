#pragma once

#include "core/model/graph_index.h"

#include <set>

namespace ql {

/// Adds the nodes on every path that leaves `nodes` and comes back, so that a frame can be drawn around them.
/// Returns false where such a path holds a layer with weights, or a bounded search cannot rule one out.
bool addEnclosedNodes(std::set<const Node*>& nodes, const GraphIndex& index);

} // namespace ql
