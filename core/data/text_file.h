#pragma once

#include "core/base/notice.h"

#include <QStringList>

namespace ql {

struct TextRows {
    QStringList texts;
    /// None, or one for each text.
    QStringList labels;
};

/// The lines of a .txt file, or one column of a .csv or .tsv file. `column` is a title, a number from 1, or empty
/// to have it found. Throws Error.
TextRows readTextRows(const QString& path, const QString& column, Notices& notices);

} // namespace ql
