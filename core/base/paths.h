#pragma once

#include <QString>

namespace ql {

/// Absolute, with the links resolved as far as the path exists.
QString physicalPath(const QString& path);

/// Whether the clean `path` is `folder` or lies in it, by their names alone. Nothing lies in an empty `folder`.
bool isSpelledWithin(const QString& path, const QString& folder);
/// Likewise on disk, for `path` or for what it links to.
bool liesWithin(const QString& path, const QString& folder);

} // namespace ql
