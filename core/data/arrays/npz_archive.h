#pragma once

#include "core/data/arrays/stored_array.h"

namespace ql {

/// Unpacks each array to a temporary file that goes with it. The limits are checked first.
StoredArrays unpackNpz(const QString& path, const Progress& progress);

} // namespace ql
