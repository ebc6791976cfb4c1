#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace ql {

/// The file's name, or its folder's where that says more, as with "resnet50/model.onnx". It has no suffix.
QString modelTitle(const QString& modelPath);

/// Beside the model, or in the user's documents where the model lies among QuantLens's own files or cannot be written
/// beside. The name is the model's title and `ending`.
QString suggestedPath(const QString& modelPath, const QString& ending);

/// Empty where cancelled. A name without a suffix gets that of `suggested`.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggested, const QString& filter);

/// True where nothing is at `path`, or the user agrees to replace it. File dialogs are told not to ask, since some
/// would ask about the name as typed, before a suffix is added to it.
bool mayReplaceFile(QWidget* parent, const QString& path);

/// Cancel is the default answer.
bool confirmReplacing(QWidget* parent, const QString& title, const QString& question);

/// Asks for a file name, calls `write` with it, and tells the user of an Error. `filters` is as for QFileDialog; a
/// name without a suffix gets the chosen filter's.
void askAndExport(QWidget* parent, const QString& title, const QString& filters,
                  const std::function<void(const QString& path)>& write);

/// With the mark that makes spreadsheets read it as UTF-8. Throws Error.
void writeCsvFile(const QString& path, const QString& csv);

} // namespace ql
