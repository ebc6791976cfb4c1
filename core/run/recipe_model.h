#pragma once

#include "core/recipe/recipe.h"

namespace ql {

/// Throws Error where its weights are missing.
Model loadRunnableModel(const QString& path, const Progress& progress);

/// The recipe's model with its weights, after the recipe's edits.
Model loadRecipeModel(const Recipe& recipe, const RuntimeOptions& runtime, const Progress& progress = {});

} // namespace ql
