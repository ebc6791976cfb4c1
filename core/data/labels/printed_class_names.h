#pragma once

#include "core/data/tables/table.h"

namespace ql {

/// The entries of a list, tuple, array or dictionary as Python prints it, or of "names" in Ultralytics' YAML: one row
/// for each, under the titles "name" and, where they are numbered, "id". Absent where `text` is none of these.
std::optional<Table> printedNames(const QString& text);

/// Likewise for lines such as "0 tench", "1. tench" and "tench: 0". Absent where the numbers belong to the names, as
/// in "1 star", "2 stars".
std::optional<Table> numberedLines(const QStringList& lines);

} // namespace ql
