#pragma once

#include "core/model/tensor.h"

namespace ql {

/// Swaps the last two axes of a tensor of 8-bit integers.
Tensor transposedBytes(const Tensor& tensor);

} // namespace ql
