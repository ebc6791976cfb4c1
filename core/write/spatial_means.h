#pragma once

#include "core/model/graph_index.h"

namespace ql {

/// Makes a ReduceMean over height and width the GlobalAveragePool that it equals. Any other node stays as it is.
void spellMeanAsPool(Node& node, const GraphIndex& index);

} // namespace ql
