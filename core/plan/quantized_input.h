#pragma once

#include "core/model/model.h"

#include <unordered_set>

namespace ql {

/// The nodes that come quantized: integer operators, those beside a Q/DQ node, and those with integer weights.
std::unordered_set<NodeId> findQuantizedNodes(const Model& model);

} // namespace ql
