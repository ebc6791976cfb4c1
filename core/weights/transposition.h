#pragma once

#include "core/model/tensor.h"

namespace ql {

/// Bit for bit, for matrices of bytes or of float32. It stops at the first difference.
bool isTransposeOf(const Tensor& matrix, const Tensor& other);

/// Swaps the last two axes of a tensor of 8-bit integers.
Tensor transposedBytes(const Tensor& tensor);

} // namespace ql
