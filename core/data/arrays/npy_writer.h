#pragma once

#include "core/base/progress.h"
#include "core/model/tensor.h"

namespace ql {

/// Writes under a temporary name, then renames. Floating types that NumPy lacks are written as float32, and packed
/// integers as 8 bits. Throws Error for strings and unknown types.
void saveNpy(const Tensor& tensor, const QString& path, const Progress& progress = {});

} // namespace ql
