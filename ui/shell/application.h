#pragma once

#include <QStringList>

namespace ql {

/// Opens the window with these files, as if they had been dropped on it, and returns the exit status once it has
/// closed. The caller has made the QApplication, and named it.
int runWindow(const QStringList& files);

} // namespace ql
