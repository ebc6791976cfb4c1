#pragma once

#include <QStringList>

namespace ql {

/// The .onnx files of a folder, or else those of its onnx/ folder, as in a Hugging Face repository. Where an export
/// holds several forms of one model, only the one to start from.
QStringList modelsInFolder(const QString& folder);

/// Whether it holds a model, and the files that an exporter writes beside one.
bool isExportFolder(const QString& path);

/// `path` itself, or the model in that folder. Throws Error where a folder holds none, or several.
QString modelFileAt(const QString& path);

} // namespace ql
