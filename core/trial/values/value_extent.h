#pragma once

#include "core/model/tensor.h"

namespace ql {

/// How far the numbers of a tensor reach.
struct ValueExtent {
    std::int64_t count = 0;
    /// Of the finite ones; zero where there are none.
    double lowest = 0;
    double highest = 0;
    std::int64_t nans = 0;
    std::int64_t positiveInfinities = 0;
    std::int64_t negativeInfinities = 0;

    std::int64_t nonFinite() const { return nans + positiveInfinities + negativeInfinities; }
    double magnitude() const { return highest > -lowest ? highest : -lowest; }
};

/// Empty unless the tensor is of a floating type.
ValueExtent measureExtent(const Tensor& tensor);

} // namespace ql
