#pragma once

#include "core/data/table.h"

namespace ql {

/// The entries of a list, tuple, array or dictionary as Python prints it, or of "names" in Ultralytics' YAML: one row
/// for each, under the titles "name" and, where they are numbered, "id". Absent where `text` is none of these.
std::optional<Table> printedNames(const QString& text);

} // namespace ql
