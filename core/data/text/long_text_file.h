#pragma once

#include "core/base/notice.h"
#include "core/base/progress.h"

namespace ql {

struct ReadingLimits {
    qint64 keptBytes = qint64(8) << 20;
    /// What lies beyond is never looked at.
    qint64 scannedBytes = qint64(256) << 20;
};

/// The content of a file of texts. Of a long one it keeps rows that are spread over it, and says so. The others become
/// empty lines, so that each row keeps its number. Throws Error.
QString readSpreadRows(const QString& path, Notices& notices, const Progress& progress, ReadingLimits limits = {});

} // namespace ql
