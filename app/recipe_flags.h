#pragma once

#include "app/command.h"
#include "core/recipe/recipe.h"

namespace ql {

/// The flags of these names, from those that the two functions below read: "recipe", "backend", "mode", "preset",
/// "exclude", "input-shape", "custom-op-library", "threads" and the rest.
std::vector<Flag> recipeFlags(const QStringList& names);

FlagGroup targetFlags();
FlagGroup imageFlags();
FlagGroup thresholdFlags();

/// The recipe of --recipe, or else the default one, with the first operand as its model and every flag laid over it.
Recipe recipeFromArguments(const Arguments& arguments);
/// From --threads, --custom-op-library and targetFlags().
RuntimeOptions runtimeFromArguments(const Arguments& arguments);

} // namespace ql
