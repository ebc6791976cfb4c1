#pragma once

#include "core/base/json_link.h"
#include "core/scheme/model_edit.h"

namespace ql {

/// An object with one key, which names the kind of edit.
void linkFields(JsonLink& link, ModelEdit& edit);

} // namespace ql
