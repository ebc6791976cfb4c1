#pragma once

#include "core/recipe/recipe.h"

namespace ql {

/// Copies the built-in example into the user's data folder, since the runtime reads only real files, and returns its
/// recipe.
Recipe unpackExample();

bool belongsToExample(const QString& path);

} // namespace ql
