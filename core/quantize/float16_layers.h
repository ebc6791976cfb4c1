#pragma once

#include "core/search/draft.h"

namespace ql {

/// Where the backend obeys a graph's types, gives the written model the original's float16 layers back, and says in
/// `notices` whether it could. All tuning is done in float32 before it, and verification comes after.
void restoreFloat16Layers(Model& written, const Draft& draft, Notices& notices, const Progress& progress);

} // namespace ql
