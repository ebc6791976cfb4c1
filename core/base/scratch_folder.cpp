#include "core/base/scratch_folder.h"

#include "core/base/output_file.h"

#include <QDir>

namespace ql {
namespace {

constexpr QLatin1StringView scratchPrefix("quantlens-scratch-");
constexpr QLatin1StringView scratchLockName("in-use.lock");

Error unusableTemporaryFolder(const Message& cause)
{
    return {ErrorKind::CannotWrite, QDir::tempPath(), cause,
            Message::tr("Free some space there, or set TMPDIR to another folder.")};
}

} // namespace

ScratchFolder::ScratchFolder()
    : m_folder(QDir::temp().filePath(scratchPrefix + "XXXXXX"_L1))
    , m_lock(filePath(scratchLockName))
{
    if (!m_folder.isValid()) {
        throw unusableTemporaryFolder(
            Message::tr("A temporary folder cannot be made: %1.").arg(Message::literal(m_folder.errorString())));
    }
    if (!m_lock.tryLock(0)) {
        requireRoom();
        throw unusableTemporaryFolder(Message::tr("The folder cannot be written to."));
    }
}

void ScratchFolder::requireRoom() const
{
    // More than the largest file has, since the limit may be on a file's size.
    constexpr qint64 margin = 64 << 10;
    const qint64 largest = QDir(m_folder.path()).entryInfoList(QDir::Files, QDir::Size).value(0).size();
    try {
        requireRoomFor(filePath(u"trial"_s), largest + margin);
    } catch (const Error& error) {
        throw unusableTemporaryFolder(error.cause());
    }
}

void clearAbandonedScratchFolders()
{
    const QFileInfoList folders = QDir::temp().entryInfoList(
        {scratchPrefix + u'*'}, QDir::Dirs | QDir::NoSymLinks | QDir::Writable, QDir::NoSort);
    for (const QFileInfo& folder : folders) {
        // A lock is taken before it is filled in, and can be removed only once its program has gone.
        const QString lock = QDir(folder.filePath()).filePath(scratchLockName);
        if (QFileInfo(lock).size() > 0 && QLockFile(lock).removeStaleLockFile())
            QDir(folder.filePath()).removeRecursively();
    }
}

} // namespace ql
