#pragma once

#include "core/recipe/recipe.h"

namespace ql {

/// The tokenizer, processor, configuration and class list that a user of the recipe's model needs beside it: each
/// file's path, by its name in a bundle. They are known by their exact names, and are never the run's own data.
std::map<QString, QString> sideFilesOf(const Recipe& recipe);

/// Whether a bundle may hold a side file of this name.
bool isSideFileName(const QString& name);

} // namespace ql
