#include "core/data/data_folder.h"

#include "core/base/error.h"
#include "core/data/data_limits.h"
#include "core/data/non_sample_files.h"
#include "core/data/pictures/picture_file.h"

#include <QFileInfo>

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace ql {
namespace {

/// What file managers, archivers and network drives add to a folder.
bool isHousekeeping(const QString& name)
{
    static const QStringList names =
        u"__MACOSX|@eaDir|@Recycle|@Recently-Snapshot|@__thumb|@SynoResource|#recycle|#snapshot|$RECYCLE.BIN|RECYCLER|"
        "System Volume Information|lost+found|Network Trash Folder|Temporary Items"_s.split(u'|');
    return name.startsWith(u'.') || names.contains(name, Qt::CaseInsensitive);
}

bool mayBeSample(const QString& name)
{
    return kindOfFolderEntry(name) != DataKind::Unknown;
}

/// The wanted entries below a folder, with names relative to it.
class FolderWalk {
public:
    /// Stops after `limit` files of any kind.
    FolderWalk(const QString& folder, std::int64_t limit, const Progress& progress, FileFilter wanted = mayBeSample)
        : m_left(limit)
        , m_wanted(wanted)
    {
        m_waiting.push_back({{}, QFileInfo(folder).filesystemAbsoluteFilePath()});
        while (!m_waiting.empty() && !isCutShort()) {
            const FolderEntry next = std::move(m_waiting.front());
            m_waiting.pop_front();
            std::error_code failure;
            if (m_visited.insert(std::filesystem::canonical(next.path, failure)).second || failure)
                list(next, progress);
        }
        std::ranges::sort(files, [](const FolderEntry& left, const FolderEntry& right) {
            return left.name == right.name ? left.path < right.path : naturallyBefore(left.name, right.name);
        });
        std::ranges::sort(unreadable, naturallyBefore);
    }

    bool isCutShort() const { return m_left < 0; }

    std::vector<FolderEntry> files;
    /// Folders that may not be read, and links that lead nowhere.
    QStringList unreadable;

private:
    void list(const FolderEntry& folder, const Progress& progress)
    {
        std::vector<FolderEntry> subfolders;
        std::error_code failure;
        for (std::filesystem::directory_iterator entry(folder.path, failure), end;
             !failure && entry != end && !isCutShort(); entry.increment(failure)) {
            progress.throwIfCancelled();
            const QString ownName = QFile::decodeName(entry->path().filename().string().c_str());
            if (isHousekeeping(ownName))
                continue;
            FolderEntry child{folder.name.isEmpty() ? ownName : folder.name + u'/' + ownName, entry->path()};
            std::error_code unreached;
            if (entry->is_directory(unreached)) {
                subfolders.push_back(std::move(child));
            } else if (entry->is_regular_file(unreached)) {
                --m_left;
                if (m_wanted(ownName))
                    files.push_back(std::move(child));
            } else if (unreached) {
                unreadable << child.name;
            }
        }
        if (failure)
            unreadable << (folder.name.isEmpty() ? u"."_s : folder.name);

        // Links wait until last, so that a folder that is reached twice keeps its own name on every machine.
        std::ranges::sort(subfolders, {}, &FolderEntry::path);
        for (FolderEntry& subfolder : subfolders) {
            const bool isLink = std::filesystem::is_symlink(subfolder.path, failure);
            m_waiting.insert(isLink ? m_waiting.end() : m_waiting.begin(), std::move(subfolder));
        }
    }

    std::int64_t m_left;
    FileFilter m_wanted;
    std::deque<FolderEntry> m_waiting;
    std::set<std::filesystem::path> m_visited;
};

FolderWalk wholeFolderWalk(const QString& folder, const Progress& progress, FileFilter wanted)
{
    FolderWalk walk(folder, data_limits::folderEntries, progress, wanted);
    if (walk.isCutShort()) {
        throw Error(ErrorKind::LimitExceeded, folder,
                    Message::tr("The folder holds more than %1 files.").arg(data_limits::folderEntries),
                    Message::tr("Choose a folder with fewer; a few hundred samples are enough."));
    }
    return walk;
}

Message unreadableEntriesText(const QStringList& unreadable)
{
    return Message::tr("Folders that may not be read, and links that lead nowhere: %1. The first is %2.")
        .arg(unreadable.size())
        .arg(unreadable.first());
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

    constexpr int filesLookedAt = 5000;
    std::vector<FolderEntry> files = FolderWalk(path, filesLookedAt, {}).files;
    removeCompanions(files);
    std::map<DataKind, int> counts;
    for (const FolderEntry& entry : files)
        ++counts[kindOfFolderEntry(entry.name)];
    const auto commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return commonest == counts.end() ? DataKind::Unknown : commonest->first;
}

QStringList dataFilePatterns()
{
    return {u"*.npy"_s, u"*.npz"_s, u"*.txt"_s, u"*.csv"_s, u"*.tsv"_s, u"*.jsonl"_s};
}

std::vector<FolderEntry> sampleFilesBelow(const QString& folder, DataKind kind, const Progress& progress,
                                          Notices& notices)
{
    FolderWalk walk = wholeFolderWalk(folder, progress, mayBeSample);
    if (!walk.unreadable.isEmpty())
        notices.push_back({"unreadable_entries", unreadableEntriesText(walk.unreadable)});

    std::vector<FolderEntry> files = std::move(walk.files);
    std::erase_if(files, [&](const FolderEntry& entry) { return kindOfFolderEntry(entry.name) != kind; });
    if (const QStringList companions = removeCompanions(files); !companions.isEmpty()) {
        notices.push_back({"masks_left_out",
                           Message::tr("Files left out as masks, annotations or thumbnails of the samples: %1. The "
                                       "first is %2. If they are samples, rename them or give their folder itself.")
                               .arg(companions.size())
                               .arg(companions.first()),
                           Severity::Information});
    }
    return files;
}

QStringList sampleNamesBelow(const QString& folder, DataKind kind, const Progress& progress, Notices& notices)
{
    QStringList names;
    QStringList lost;
    for (const FolderEntry& entry : sampleFilesBelow(folder, kind, progress, notices)) {
        const bool opens =
            !entry.name.contains(QChar::ReplacementCharacter) || QFile::exists(folder + u'/' + entry.name);
        (opens ? names : lost) << entry.name;
    }
    if (lost.isEmpty())
        return names;
    const Message cause = Message::tr("Files skipped because their names are not UTF-8: %1. The first is %2.")
                              .arg(lost.size())
                              .arg(lost.first());
    if (names.isEmpty())
        throw Error(ErrorKind::InvalidData, folder, cause, Message::tr("Rename the files."));
    notices.push_back({"names_not_utf8", cause});
    return names;
}

std::vector<FolderEntry> filesBelow(const QString& folder, FileFilter wanted, const Progress& progress)
{
    FolderWalk walk = wholeFolderWalk(folder, progress, wanted);
    if (!walk.unreadable.isEmpty()) {
        throw Error(ErrorKind::CannotRead, folder, unreadableEntriesText(walk.unreadable),
                    Message::tr("Check the permissions, and the links' targets."));
    }
    return std::move(walk.files);
}

void requireNothingUnreadable(const QString& folder, const Progress& progress)
{
    if (!QFileInfo(folder).isDir())
        return;
    if (const FolderWalk walk(folder, data_limits::folderEntries, progress); !walk.unreadable.isEmpty()) {
        throw Error(ErrorKind::CannotRead, folder,
                    Message::tr("%1 %2")
                        .arg(Message::tr("No samples were found in it."))
                        .arg(unreadableEntriesText(walk.unreadable)),
                    Message::tr("Check the permissions, and the links' targets."));
    }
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
