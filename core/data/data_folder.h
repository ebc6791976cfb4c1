#pragma once

#include "core/base/progress.h"
#include "core/data/data_kind.h"

namespace ql {

/// The kind of data that a folder full of such files would be.
DataKind kindOfFolderEntry(const QString& path);

/// The files below `folder`, relative to it, without hidden ones. They are sorted the same way on every machine,
/// with numbers by value. Throws Error past the limit.
QStringList filesBelow(const QString& folder, const Progress& progress);

/// "2" before "10"; otherwise by code unit.
bool naturallyBefore(QStringView left, QStringView right);

} // namespace ql
