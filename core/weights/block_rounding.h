#pragma once

#include "core/scheme/parameters.h"

namespace ql {

/// The scale at which rounding the block to `range` leaves the least squared error, with each value's error weighted by
/// its `importance`; where that is empty, all count alike. The scale is finite and normal, and negative only where
/// `blocks` allows it. At 8 bits it is the finest that clips nothing.
float blockScale(std::span<const float> block, std::span<const float> importance, Blocks blocks, IntegerRange range);

/// Replaces one channel's values with their nearest integers, and appends the scale of each block.
void roundInBlocks(std::span<float> channel, Blocks blocks, IntegerRange range, std::vector<Affine>& scales);

} // namespace ql
