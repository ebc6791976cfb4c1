#pragma once

#include <QString>

class QWidget;

namespace ql {

/// The file's name, or its folder's where that says more, as with "resnet50/model.onnx". It has no suffix.
QString modelTitle(const QString& modelPath);

/// Beside the model, or in the user's documents where the model lies among QuantLens's own files or cannot be written
/// beside. The name is the model's title and `ending`.
QString suggestedPath(const QString& modelPath, const QString& ending);

/// Empty where cancelled. A name without a suffix gets that of `suggested`.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const QString& filter);

} // namespace ql
