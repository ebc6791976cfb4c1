#pragma once

#include "core/model/tensor.h"

#include <optional>
#include <utility>

namespace ql {

/// A shape as outer × length × inner, around one axis.
struct AxisSplit {
    size_t outer = 1;
    size_t length = 1;
    size_t inner = 1;
};

/// Without an axis, all values count as `inner`.
inline AxisSplit splitAround(const Shape& shape, std::optional<int> axis)
{
    AxisSplit split;
    for (int at = 0; std::cmp_less(at, shape.size()); ++at) {
        size_t& part = !axis || at > *axis ? split.inner : at == *axis ? split.length : split.outer;
        part *= static_cast<size_t>(shape[at]);
    }
    return split;
}

/// Where the scores of one position begin, of those that `split` counts before and after its axis.
inline size_t firstOf(AxisSplit split, size_t position)
{
    return position / split.inner * split.length * split.inner + position % split.inner;
}

/// The entry along the axis that the value at `index` belongs to.
inline size_t channelAt(AxisSplit split, size_t index)
{
    return index / split.inner % split.length;
}

/// Where `axis` of `before` is in `after`, which has lost its filler and perhaps its first axis with it.
inline std::optional<int> axisAfterTrimming(std::optional<int> axis, const Tensor& before, const Tensor& after)
{
    const int moved = axis ? *axis + after.rank() - before.rank() : -1;
    return moved >= 0 && moved < after.rank() ? std::optional(moved) : std::nullopt;
}

inline bool holdsNumbers(const Tensor& tensor)
{
    return !tensor.isNull()
        && (isFloating(tensor.type()) || isInteger(tensor.type()) || tensor.type() == DataType::Bool);
}

} // namespace ql
