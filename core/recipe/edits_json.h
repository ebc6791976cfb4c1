#pragma once

#include "core/base/json_link.h"
#include "core/scheme/model_edit.h"

#include <QJsonArray>

namespace ql {

/// A size, a name or null for each.
QJsonArray dimensionsToJson(const std::vector<Dimension>& dimensions);

/// An object with one key, which names the kind of edit.
void linkFields(JsonLink& link, ModelEdit& edit);

} // namespace ql
