#pragma once

#include "core/model/tensor.h"

namespace ql::test {

inline Tensor transposedFloats(const Tensor& matrix)
{
    const std::int64_t rows = matrix.shape()[0];
    const std::int64_t columns = matrix.shape()[1];
    const std::span<const float> given = matrix.values<float>();
    std::vector<float> values(given.size());
    for (std::int64_t at = 0; at < rows * columns; ++at)
        values[at % columns * rows + at / columns] = given[at];
    return Tensor::from({columns, rows}, std::move(values));
}

} // namespace ql::test
