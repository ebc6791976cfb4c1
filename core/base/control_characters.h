#pragma once

#include <QString>

namespace ql {

/// For the terminal and the log, where a name must neither start a line of its own nor move the cursor: line ends and
/// tabs become \n, \r and \t, and other control characters U+FFFD.
QString visibleOnOneLine(const QString& text);

} // namespace ql
