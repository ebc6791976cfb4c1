#pragma once

#include "core/recipe/recipe.h"

/// Changes to a recipe's edits that take its other settings along, since those name the edited model's tensors.
namespace ql {

void appendEdit(Recipe& recipe, const ModelEdit& edit);
/// Where it is a renaming, the later edits go back to the old names too.
void removeEdit(Recipe& recipe, size_t index);

/// Drops what was set for inputs and outputs that `edited` no longer has, and fits the stated sizes to it.
void fitToEditedModel(Recipe& recipe, const Model& edited);

} // namespace ql
