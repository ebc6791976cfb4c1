#pragma once

#include "core/base/error.h"

class QFile;

namespace ql {

/// Walks an open file's outline without parsing it, and leaves it at its start. Throws Error where it is another
/// kind of file, is cut short, or passes the limits on size, nodes or nesting.
void requireModelOutline(QFile& file);

/// For a file that begins like a model and then makes no sense.
Error damagedModelError(const QString& path);

} // namespace ql
