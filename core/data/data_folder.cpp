#include "core/data/data_folder.h"

#include "core/base/error.h"
#include "core/data/data_limits.h"
#include "core/data/picture_file.h"

#include <QDirIterator>

#include <algorithm>
#include <map>

namespace ql {
namespace {

/// Calls `visit` with each relative path until it returns false.
void walkDataFolder(const QString& folder, const std::function<bool(const QString&)>& visit)
{
    const QDir root(QDir(folder).absolutePath());
    QDirIterator entries(root.path(), QDir::Files, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (entries.hasNext()) {
        const QString path = root.relativeFilePath(entries.next());
        const bool housekeeping = path.contains(u"__MACOSX/") || entries.fileName().startsWith(u'.');
        if (!housekeeping && !visit(path))
            return;
    }
}

/// The digits at the start of `text`.
QStringView leadingDigits(QStringView text)
{
    return {text.begin(), std::ranges::find_if(text, [](QChar c) { return c < u'0' || c > u'9'; })};
}

} // namespace

DataKind kindOfFolderEntry(const QString& path)
{
    const QFileInfo file(path);
    const QString suffix = file.suffix().toLower();
    if (suffix == u"npy" || suffix == u"npz")
        return DataKind::ArrayFolder;
    if (suffix == u"pb" && file.fileName().startsWith(u"input_"))
        return DataKind::TestDataSets;
    return isPictureFile(path) ? DataKind::Images : DataKind::Unknown;
}

DataKind dataKindOf(const QString& path)
{
    const QFileInfo file(path);
    if (file.isFile()) {
        if (dataFilePatterns().contains(u"*."_s + file.suffix(), Qt::CaseInsensitive))
            return kindOfFolderEntry(path) == DataKind::ArrayFolder ? DataKind::Arrays : DataKind::Text;
        return isPictureFile(path) ? DataKind::Images : DataKind::Unknown;
    }
    if (!file.isDir())
        return DataKind::Unknown;

    std::map<DataKind, int> counts;
    int left = 5000;
    walkDataFolder(path, [&](const QString& entry) {
        ++counts[kindOfFolderEntry(entry)];
        return --left > 0;
    });
    counts.erase(DataKind::Unknown);
    const auto commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return commonest == counts.end() ? DataKind::Unknown : commonest->first;
}

QStringList dataFilePatterns()
{
    return {u"*.npy"_s, u"*.npz"_s, u"*.txt"_s, u"*.csv"_s, u"*.tsv"_s};
}

QStringList filesBelow(const QString& folder, const Progress& progress)
{
    QStringList files;
    walkDataFolder(folder, [&](const QString& path) {
        progress.throwIfCancelled();
        if (files.size() >= data_limits::folderEntries) {
            throw Error(ErrorKind::LimitExceeded, folder,
                        Message::tr("The folder holds more than %1 files.").arg(data_limits::folderEntries),
                        Message::tr("Choose a folder with fewer; a few hundred samples are enough."));
        }
        files << path;
        return true;
    });
    std::ranges::sort(files, naturallyBefore);
    return files;
}

bool naturallyBefore(QStringView left, QStringView right)
{
    while (!left.isEmpty() && !right.isEmpty()) {
        const QStringView leftNumber = leadingDigits(left);
        const QStringView rightNumber = leadingDigits(right);
        if (!leftNumber.isEmpty() && !rightNumber.isEmpty() && leftNumber != rightNumber)
            return std::pair(leftNumber.size(), leftNumber) < std::pair(rightNumber.size(), rightNumber);
        if (left.front() != right.front())
            return left.front() < right.front();
        const qsizetype step = std::max<qsizetype>(leftNumber.size(), 1);
        left = left.sliced(step);
        right = right.sliced(step);
    }
    return left.size() < right.size();
}

} // namespace ql
