#pragma once

#include "core/model/model.h"

namespace ql {

/// Throws Error where `target` is the model's own file, or one that holds its weights.
void requireNotSource(const Model& model, const QString& target);

} // namespace ql
