#pragma once

#include "core/base/notice.h"
#include "core/data/tables/table.h"
#include "core/data/text/pair_use.h"

namespace ql {

struct DataOptions;

struct TextColumns {
    qsizetype text = 0;
    /// The second text of a pair.
    std::optional<qsizetype> pair;
};

/// Throws Error where a column of texts would be left out, or two be paired, on a guess.
TextColumns textColumnsOf(const Table& table, const QString& path, const DataOptions& options, PairUse use,
                          Notices& notices);

std::optional<qsizetype> labelColumnOfTexts(const Table& table, const QString& path, const DataOptions& options,
                                            Notices& notices);

} // namespace ql
