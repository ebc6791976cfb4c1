#pragma once

#include "core/analysis/result.h"
#include "core/recipe/recipe.h"

namespace ql {

/// The check that leaves the verdict open because the preprocessing was a guess. Null where there is none.
const ParityCheck* preprocessingDoubtOf(const RunResult& result);

/// The recipe with the preprocessing that `result` was made with, stated in full. The inputs stay the same by it.
Recipe withPreprocessingOf(const RunResult& result, Recipe recipe);

} // namespace ql
