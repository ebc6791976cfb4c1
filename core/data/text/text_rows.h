#pragma once

#include "core/base/notice.h"
#include "core/base/progress.h"
#include "core/data/text/pair_use.h"

#include <QStringList>

namespace ql {

struct DataOptions;

struct TextRows {
    QStringList texts;
    /// None, or one for each text.
    QStringList labels;
    /// Likewise: the second text of each pair.
    QStringList seconds;
};

/// The lines of a .txt file, or one or two columns of a table; of a long file, some of them. Throws Error, also where a
/// second column of texts would be left out unasked.
TextRows readTextRows(const QString& path, const DataOptions& options, Notices& notices, PairUse use = PairUse::Never,
                      const Progress& progress = {});

} // namespace ql
