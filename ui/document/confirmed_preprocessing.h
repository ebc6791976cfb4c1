#pragma once

#include "core/analysis/result.h"
#include "core/recipe/recipe.h"

namespace ql {

struct Bundle;
struct PreprocessingCandidate;

/// The check that leaves the verdict open because the preprocessing was a guess. Null where there is none.
const ParityCheck* preprocessingDoubtOf(const RunResult& result);

/// The recipe with the preprocessing that `result` was made with, stated as the user's own. The inputs stay the same by
/// it.
Recipe withPreprocessingOf(const RunResult& result, Recipe recipe);

/// The settings that confirm `candidate`. Where `shown`, which may be null, was made with that very preprocessing,
/// they take the form under which its model stays valid, so that it is only checked again.
std::map<std::string, Preprocessing> settingsToConfirm(const PreprocessingCandidate& candidate, const Bundle* shown);

} // namespace ql
