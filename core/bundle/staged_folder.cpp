#include "core/bundle/staged_folder.h"

#include "core/base/error.h"

#include <QDir>
#include <QSaveFile>
#include <QStorageInfo>
#include <QUuid>

#include <filesystem>

#ifdef Q_OS_LINUX
#include <cstdio>
#include <fcntl.h>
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

void linkOrCopy(const fs::path& from, const fs::path& to)
{
    const fs::file_status status = fs::symlink_status(from);
    if (fs::is_symlink(status)) {
        fs::copy_symlink(from, to);
    } else if (fs::is_directory(status)) {
        fs::create_directory(to, from);
        for (const fs::directory_entry& entry : fs::directory_iterator(from))
            linkOrCopy(entry.path(), to / entry.path().filename());
    } else if (!fs::exists(to)) {
        std::error_code cannotLink;
        fs::create_hard_link(from, to, cannotLink);
        if (cannotLink)
            fs::copy_file(from, to);
    }
}

} // namespace

QString physicalPath(const QString& path)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (info.exists() || info.path() == info.filePath())
        return info.canonicalFilePath();
    return QDir(physicalPath(info.path())).filePath(info.fileName());
}

bool liesWithin(const QString& path, const QString& folder)
{
    const QString prefix = physicalPath(folder) + u'/';
    const QFileInfo info(path);
    return QString(physicalPath(path) + u'/').startsWith(prefix)
        || QString(physicalPath(info.absolutePath()) + u'/').startsWith(prefix);
}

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
        m_lock.setStaleLockTime(0);
        // Removing succeeds only where no living program holds the lock, whichever machine made it.
        if (!m_lock.tryLock(0) && !(m_lock.removeStaleLockFile() && m_lock.tryLock(0))) {
            if (m_lock.error() != QLockFile::LockFailedError)
                throw unwritableFolder(target,
                                       Message::tr("Nothing can be written in %1.").arg(QFileInfo(m_target).path()));
            throw Error(ErrorKind::OutputExists, target, Message::tr("Another run is writing to this folder."),
                        Message::tr("Wait for it to end, or choose another folder."));
        }
        fs::remove_all(systemPath(m_staging));
        fs::create_directory(systemPath(m_staging));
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

void StagedFolder::discard() noexcept
{
    if (m_lock.isLocked()) {
        std::error_code ignored;
        fs::remove_all(systemPath(m_staging), ignored);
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
    QDir().mkpath(QFileInfo(filePath(name)).path());
    QSaveFile to(filePath(name));
    bool written = to.open(QIODevice::WriteOnly);
    while (written && !from.atEnd()) {
        const QByteArray block = from.read(4 << 20);
        if (block.isEmpty())
            throw unreadable();
        written = to.write(block) == block.size();
        progress.report(double(from.pos()) / double(from.size()));
    }
    if (!written || !to.commit())
        throw failedStep(m_target, to.errorString());
}

void StagedFolder::commit(const QStringList& keep)
{
    try {
        for (const QString& name : keep)
            linkOrCopy(systemPath(m_target + u'/' + name), systemPath(filePath(name)));
        swapIntoPlace(systemPath(m_staging), m_target);
    } catch (const fs::filesystem_error& failure) {
        throw failedStep(m_target, QString::fromStdString(failure.code().message()));
    }
    discard();
}

} // namespace ql
