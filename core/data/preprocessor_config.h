#pragma once

#include "core/data/preprocessing.h"
#include "core/model/model.h"

namespace ql {

/// Hugging Face's preprocessor_config.json for this model. Empty where there is none.
QString preprocessorConfigPath(const Model& model);
Preprocessing readPreprocessorConfig(const QString& path);

} // namespace ql
