#pragma once

#include "core/base/notice.h"

#include <QStringList>

namespace ql {

struct DataOptions;

struct TextRows {
    QStringList texts;
    /// None, or one for each text.
    QStringList labels;
};

/// The lines of a .txt file, or one column of a table. Throws Error, also where a second column of texts would be
/// left out unasked.
TextRows readTextRows(const QString& path, const DataOptions& options, Notices& notices);

} // namespace ql
