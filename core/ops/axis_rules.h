#pragma once

#include "core/model/graph_index.h"
#include "core/ops/axis_marks.h"

namespace ql {

/// Where the marked axes of a node's inputs lie in each of its outputs. `index` has the shapes of one inference.
std::vector<AxisMarks> marksOfOutputs(const Node& node, const GraphIndex& index, const MarkedValues& marks);

} // namespace ql
