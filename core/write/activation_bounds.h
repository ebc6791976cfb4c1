#pragma once

#include "core/model/graph_index.h"
#include "core/quantize/parameters.h"

namespace ql {

/// The bounds of a Relu, or of a Clip whose bounds are constant. An omitted bound is infinite.
std::optional<Range> clampBoundsOf(const Node& node, const GraphIndex& index);

/// Whether QuantizeLinear gives the same integers with and without a clamp to `bounds` before it.
/// It saturates at the ends of its type, however narrow the range that the scale was chosen for.
bool saturationEnforces(Range bounds, Affine affine, DataType type);

} // namespace ql
