#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace ql {

/// Asks for a file name, calls `write` with it, and tells the user of an Error. `filters` is as for QFileDialog; a
/// name without a suffix gets the chosen filter's.
void askAndExport(QWidget* parent, const QString& title, const QString& filters,
                  const std::function<void(const QString& path)>& write);

/// With the mark that makes spreadsheets read it as UTF-8. Throws Error.
void writeCsvFile(const QString& path, const QString& csv);

} // namespace ql
