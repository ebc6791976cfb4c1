#pragma once

#include "core/model/tensor.h"

namespace ql {

/// Positive scales in float16. Those below its normal range are rounded up, so that none becomes zero or clips.
Tensor halfScales(const Tensor& scales);

/// For int8 weights without zero points, with one scale or with one for each entry of `axis`: the integers that come
/// nearest to the same weights with halfScales(). They share their bytes with `integers` where none changes.
Tensor integersForHalfScales(const Tensor& integers, const Tensor& scales, std::int64_t axis);

} // namespace ql
