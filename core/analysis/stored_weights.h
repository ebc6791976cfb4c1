#pragma once

#include "core/ops/block_weight.h"
#include "core/scheme/parameters.h"

namespace ql {

/// The weight of a layer or a table in a quantized file, whether it is read through DequantizeLinear, through a Cast
/// and a Mul, or by an integer operator. Absent where it is float, in blocks, or stored in an unknown way.
std::optional<QuantizedWeight> storedWeightOf(const Node& node, const GraphIndex& index);

/// The real values of `into.size()` elements, beginning at `first`.
void readRealValues(const QuantizedWeight& weight, std::int64_t first, std::span<float> into);

/// The float weight of such a node, or null.
const Tensor* floatWeightOf(const Node& node, const GraphIndex& index);

struct FloatWeight {
    const Node* reader = nullptr;
    std::string name;
    Tensor values;
    /// The reader is given the transpose of `values`, as a language model's last layer is.
    bool isTransposed = false;
};

/// As floatWeightOf(), but also through a Transpose.
std::optional<FloatWeight> floatWeightBehind(const Node& node, const GraphIndex& index);

/// The weight of `reader` the same way round as `twin.values`. Absent where it then has another shape.
std::optional<BlockWeight> laidOutLike(const FloatWeight& twin, const BlockWeight& weight, const Node& reader);

} // namespace ql
