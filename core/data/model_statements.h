#pragma once

#include "core/base/json_field.h"
#include "core/model/model.h"

namespace ql {

/// The config.json beside the model. Many tools have one, so one that cannot be read is not the model's, and is absent.
JsonField modelConfigOf(const QString& modelPath);

/// Empty where the model's metadata has no such key.
QString metadataEntry(const Model& model, std::string_view key);

} // namespace ql
