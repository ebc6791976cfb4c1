#pragma once

#include "core/base/notice.h"
#include "core/base/progress.h"
#include "core/data/data_kind.h"

#include <filesystem>

namespace ql {

/// The kind of data that a folder full of such files would be.
DataKind kindOfFolderEntry(const QString& path);

struct FolderEntry {
    /// Relative to the data folder. Bytes that are not UTF-8 are replaced here, and kept in `path`.
    QString name;
    std::filesystem::path path;
};

/// The files of one kind below `folder`, without hidden ones, and without masks and thumbnails of the others. They are
/// sorted the same way on every machine, with numbers by value. Tells what it left out; throws Error past the limit.
std::vector<FolderEntry> sampleFilesBelow(const QString& folder, DataKind kind, const Progress& progress,
                                          Notices& notices);
/// For readers that open files by name, and so must also leave out names that are not UTF-8.
QStringList sampleNamesBelow(const QString& folder, DataKind kind, const Progress& progress, Notices& notices);

using FileFilter = bool (*)(const QString& fileName);
/// All such files but hidden ones, sorted alike. Throws Error past the limit, or where a part cannot be looked into.
std::vector<FolderEntry> filesBelow(const QString& folder, FileFilter wanted, const Progress& progress);

/// For a folder in which no samples were found. Throws Error where a part of it could not be looked into.
void requireNothingUnreadable(const QString& folder, const Progress& progress);

/// "2" before "10"; otherwise by code unit.
bool naturallyBefore(QStringView left, QStringView right);

} // namespace ql
