#pragma once

#include "core/base/json_field.h"
#include "core/model/model.h"

namespace ql {

/// The config.json beside the model. Many tools have one, so one that cannot be read is not the model's, and is absent.
JsonField modelConfigOf(const QString& modelPath, const QString& fileName = u"config.json"_s);

/// A positive number under the first of the `keys`, which spaces part, in config.json or genai_config.json.
std::optional<int> languageModelSize(const QString& modelPath, QStringView keys);

/// Empty where the model's metadata has no such key.
QString metadataEntry(const Model& model, std::string_view key);

} // namespace ql
