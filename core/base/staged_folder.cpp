#include "core/base/staged_folder.h"

#include "core/base/output_file.h"
#include "core/base/paths.h"

#include <QDir>
#include <QStorageInfo>
#include <QUuid>

#include <filesystem>
#include <set>

#ifdef Q_OS_LINUX
#include <cstdio>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>
#endif

namespace ql {
namespace {

namespace fs = std::filesystem;

fs::path systemPath(const QString& path)
{
    return QFileInfo(path).filesystemAbsoluteFilePath();
}

QString hiddenSibling(const QString& target, QLatin1StringView ending)
{
    const QFileInfo info(target);
    return info.dir().filePath(u'.' + info.fileName() + ending);
}

Error unwritableFolder(const QString& folder, const Message& cause)
{
    return {ErrorKind::CannotWrite, folder, cause,
            Message::tr("Choose an output folder in a place that you may write to and that has room.")};
}

Error failedStep(const QString& folder, const QString& reason)
{
    return unwritableFolder(folder, Message::tr("The bundle cannot be written: %1.").arg(reason));
}

bool exchangeFolders([[maybe_unused]] const fs::path& one, [[maybe_unused]] const fs::path& other)
{
#ifdef Q_OS_LINUX
    return renameat2(AT_FDCWD, one.c_str(), AT_FDCWD, other.c_str(), RENAME_EXCHANGE) == 0;
#else
    return false;
#endif
}

/// Afterwards `fresh` holds what was at `target`, if anything was.
void swapIntoPlace(const fs::path& fresh, const QString& target)
{
    const fs::path place = systemPath(target);
    if (!fs::exists(place)) {
        fs::rename(fresh, place);
    } else if (!exchangeFolders(fresh, place)) {
        // Without an atomic exchange, a kill between the steps leaves the earlier bundle whole under this name.
        const fs::path aside =
            systemPath(target + ".previous-"_L1 + QUuid::createUuid().toString(QUuid::Id128).first(8));
        fs::rename(place, aside);
        try {
            fs::rename(fresh, place);
        } catch (const fs::filesystem_error&) {
            fs::rename(aside, place);
            throw;
        }
        fs::rename(aside, fresh);
    }
}

/// Gives a folder the owner, group, mode and access lists of another, as far as this user may.
void copyAccess(const fs::path& from, const fs::path& to)
{
#ifdef Q_OS_LINUX
    if (struct stat status{}; stat(from.c_str(), &status) == 0 && chown(to.c_str(), status.st_uid, status.st_gid) != 0)
        std::ignore = chown(to.c_str(), static_cast<uid_t>(-1), status.st_gid);
    for (const char* list : {"system.posix_acl_access", "system.posix_acl_default"}) {
        std::vector<char> entries(64 << 10);
        if (const ssize_t size = getxattr(from.c_str(), list, entries.data(), entries.size()); size > 0)
            setxattr(to.c_str(), list, entries.data(), size, 0);
        else
            removexattr(to.c_str(), list);
    }
#endif
    // Some file systems have no modes.
    std::error_code unsupported;
    fs::permissions(to, fs::status(from).permissions(), unsupported);
}

/// Links or copies what is in `from`, but for `dropped`. Names stay bytes, since Qt overlooks those that are not UTF-8.
void carryOver(const fs::path& from, const fs::path& to, const std::set<fs::path>& dropped)
{
    for (const fs::directory_entry& entry : fs::directory_iterator(from)) {
        if (dropped.contains(entry.path()))
            continue;
        const fs::path twin = to / entry.path().filename();
        const bool isFolder = fs::is_directory(entry.symlink_status());
        if (fs::exists(twin) && !(isFolder && fs::is_directory(twin))) {
            throw Error(ErrorKind::OutputExists, QFileInfo(entry.path()).filePath(),
                        Message::tr("The new bundle needs this name, and the file is not one that QuantLens wrote."),
                        Message::tr("Move the file away, or name another folder."));
        }
        std::error_code cannotLink;
        if (isFolder) {
            fs::create_directory(twin);
            carryOver(entry.path(), twin, dropped);
            if (fs::is_empty(twin) && !fs::is_empty(entry.path()))
                fs::remove(twin);
            else
                copyAccess(entry.path(), twin);
        } else if (entry.is_symlink()) {
            fs::copy_symlink(entry.path(), twin);
        } else if (fs::create_hard_link(entry.path(), twin, cannotLink); cannotLink) {
            fs::copy_file(entry.path(), twin);
        }
    }
}

/// Also where folders in it are read-only.
void removeTree(const fs::path& folder) noexcept
{
    std::error_code ignored;
    for (fs::recursive_directory_iterator entry(folder, ignored), end; entry != end; entry.increment(ignored)) {
        if (fs::is_directory(entry->symlink_status(ignored)))
            fs::permissions(entry->path(), fs::perms::owner_all, fs::perm_options::add, ignored);
    }
    fs::remove_all(folder, ignored);
}

} // namespace

StagedFolder::StagedFolder(const QString& target)
    : m_target(physicalPath(target))
    , m_staging(hiddenSibling(m_target, ".partial"_L1))
    , m_lock(hiddenSibling(m_target, ".lock"_L1))
{
    if (m_target == QStorageInfo(m_target).rootPath() || m_target == physicalPath(QDir::currentPath())) {
        throw Error(ErrorKind::CannotWrite, target,
                    Message::tr("A bundle cannot take the place of the current folder or of a mounted one."),
                    Message::tr("Name a new folder inside it."));
    }
    try {
        createParents();
        lock();
        const fs::path staging = systemPath(m_staging);
        removeTree(staging);
        if (!fs::create_directory(staging))
            throw failedStep(target, qt_error_string(EEXIST));
        if (QFileInfo::exists(m_target))
            copyAccess(systemPath(m_target), staging);
    } catch (const fs::filesystem_error& failure) {
        discard();
        throw failedStep(target, QString::fromStdString(failure.code().message()));
    } catch (const Error&) {
        discard();
        throw;
    }
}

StagedFolder::~StagedFolder()
{
    discard();
}

void StagedFolder::createParents()
{
    const QString parent = QFileInfo(m_target).path();
    for (QString folder = parent; !QFileInfo::exists(folder) && !m_createdParents.contains(folder);
         folder = QFileInfo(folder).path())
        m_createdParents.append(folder);
    fs::create_directories(systemPath(parent));
}

void StagedFolder::lock()
{
    m_lock.setStaleLockTime(0);
    // Removing succeeds only where no living program holds the lock, whichever machine made it.
    if (m_lock.tryLock(0) || (m_lock.removeStaleLockFile() && m_lock.tryLock(0)))
        return;
    if (m_lock.error() == QLockFile::LockFailedError) {
        throw Error(ErrorKind::OutputExists, m_target, Message::tr("Another run is writing to this folder."),
                    Message::tr("Wait for it to end, or choose another folder."));
    }
    try {
        requireRoomFor(m_lock.fileName(), 256);
    } catch (const Error& error) {
        throw unwritableFolder(m_target, error.cause());
    }
    throw unwritableFolder(m_target, Message::tr("Nothing can be written in %1.").arg(QFileInfo(m_target).path()));
}

void StagedFolder::discard() noexcept
{
    if (m_lock.isLocked()) {
        removeTree(systemPath(m_staging));
        m_lock.unlock();
    }
    // Only empty folders go, so those that hold a committed bundle stay.
    for (const QString& folder : std::as_const(m_createdParents))
        QDir().rmdir(folder);
}

QString StagedFolder::filePath(const QString& name) const
{
    return m_staging + u'/' + name;
}

void StagedFolder::copyIn(const QString& source, const QString& name, const Progress& progress) const
{
    QFile from(source);
    const auto unreadable = [&] {
        return Error(ErrorKind::CannotRead, source, Message::tr("The file cannot be read: %1.").arg(from.errorString()),
                     Message::tr("Check its permissions."));
    };
    if (!from.open(QIODevice::ReadOnly))
        throw unreadable();
    std::error_code failure;
    if (fs::create_directories(systemPath(filePath(name)).parent_path(), failure); failure)
        throw failedStep(m_target, QString::fromStdString(failure.message()));
    OutputFile to(filePath(name));
    while (!from.atEnd()) {
        const QByteArray block = from.read(4 << 20);
        if (block.isEmpty())
            throw unreadable();
        to.write(block);
        progress.report(double(from.pos()) / double(from.size()));
    }
    to.commit();
}

void StagedFolder::commit(const QStringList& dropped)
{
    std::set<fs::path> droppedPaths;
    for (const QString& name : dropped)
        droppedPaths.insert(systemPath(m_target + u'/' + name));
    try {
        if (QFileInfo::exists(m_target))
            carryOver(systemPath(m_target), systemPath(m_staging), droppedPaths);
        swapIntoPlace(systemPath(m_staging), m_target);
    } catch (const fs::filesystem_error& failure) {
        throw failedStep(m_target, QString::fromStdString(failure.code().message()));
    }
    discard();
}

} // namespace ql
