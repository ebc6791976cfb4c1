#pragma once

#include "core/edit/shapes/resized_value.h"

namespace ql {

/// One way in which a Reshape may pass on the change of its input.
struct ReshapePlacement {
    ResizedAxes axes;
    /// An exporter may move an axis of size 1 by reshaping. Once it grows, it must be put on the first of these axes
    /// and then transposed to the second.
    std::optional<std::pair<size_t, size_t>> move;
};

/// The likeliest first. An axis of size 1 has no place among the values, so with a batch of 1 there are often several.
/// `output` is the old shape, and `freeAxis` the one that was given as -1.
std::vector<ReshapePlacement> reshapePlacements(const ResizedAxes& input, const Shape& output,
                                                std::optional<size_t> freeAxis);

} // namespace ql
