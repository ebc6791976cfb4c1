#pragma once

#include "core/base/progress.h"
#include "core/model/tensor.h"

namespace ql {

/// float32 for the floating types that NumPy lacks, and 8 bits for packed integers. Undefined for what is no real
/// number.
DataType typeForNumpy(DataType type);

/// In that type. Throws Error for strings and unknown types.
void saveNpy(const Tensor& tensor, const QString& path, const Progress& progress = {});

} // namespace ql
