#pragma once

#include "core/model/graph_index.h"
#include "core/scheme/parameters.h"

namespace ql {

/// The weight of a layer or a table in a quantized file, whether it is read through DequantizeLinear, through a Cast
/// and a Mul, or by an integer operator. Absent where it is float, or stored in a way that is not known here.
std::optional<QuantizedWeight> storedWeightOf(const Node& node, const GraphIndex& index);

/// The real values of `into.size()` elements, beginning at `first`.
void readRealValues(const QuantizedWeight& weight, std::int64_t first, std::span<float> into);

/// The float weight of such a node, or null.
const Tensor* floatWeightOf(const Node& node, const GraphIndex& index);

} // namespace ql
