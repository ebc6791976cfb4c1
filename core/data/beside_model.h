#pragma once

#include "core/base/json_field.h"

#include <QDir>

namespace ql {

/// Where the files that go with a model are looked for, in order: its folder, and the one above an onnx/ folder, as
/// in a Hugging Face repository. None for a model without a file.
std::vector<QDir> foldersBesideModel(const QString& modelPath);

/// The path of the first such file. Empty where there is none.
QString fileBesideModel(const QString& modelPath, const QString& fileName);
/// Absent where there is no such file. Throws Error where it holds no JSON object.
JsonField jsonBesideModel(const QString& modelPath, const QString& fileName);

} // namespace ql
