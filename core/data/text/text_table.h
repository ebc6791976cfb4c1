#pragma once

#include "core/data/tables/table.h"

namespace ql {

struct DataOptions;

/// A table of texts in any form, with its titles taken where it has any. Throws Error where its rows and columns can
/// be told in several ways.
Table readTextTable(const QString& content, const QString& path, const DataOptions& options);

/// Whether most cells have at least so many words.
bool holdsWords(const QStringList& cells, int words);

/// Whether they read as sentences and not as classes: they are long, or have two words and mostly differ.
bool holdsSentences(const QStringList& cells);

} // namespace ql
