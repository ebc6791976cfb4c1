#pragma once

#include "core/model/tensor.h"

/// Comparisons bit for bit, which stop at the first difference.
namespace ql {

/// Type, shape and bytes.
bool sameContent(const Tensor& one, const Tensor& other);

/// For matrices of bytes or of float32.
bool isTransposeOf(const Tensor& matrix, const Tensor& other);

} // namespace ql
