#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

namespace ql {

/// Throws Error where saving to `path` would destroy the source model, its weights or a file that is no model.
void requireEditedModelPath(const Model& source, const QString& path);

/// Writes the model, in its own IR version, once the ONNX checker has accepted it. It replaces another model at `path`,
/// so ask the user or requireNothingToLose() first. After any Error, nothing has been written.
void saveEditedModel(const Model& edited, const QString& path, const Progress& progress = {});

} // namespace ql
