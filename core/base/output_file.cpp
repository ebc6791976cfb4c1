#include "core/base/output_file.h"

#include <QFileInfo>

#include <cerrno>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace ql {
namespace {

/// Network and quota file systems report a failed write only on syncing or closing, and QSaveFile ignores both.
bool reachedTheDisk([[maybe_unused]] int descriptor)
{
#ifdef Q_OS_UNIX
    // Not every file system can sync.
    if (fsync(descriptor) != 0 && errno != EINVAL && errno != ENOTSUP && errno != ENOSYS)
        return false;
    const int duplicate = dup(descriptor);
    return duplicate >= 0 && close(duplicate) == 0;
#else
    return true;
#endif
}

} // namespace

OutputFile::OutputFile(const QString& path)
    : m_file(path)
{
    if (const QFileInfo existing(path); existing.exists() && !existing.isFile()) {
        throw Error(ErrorKind::CannotWrite, path, Message::tr("This is a folder or a device, not a file."),
                    Message::tr("Choose another name or folder."));
    }
    // With a buffer, the last bytes would go out inside QSaveFile::commit(), which misses their failure.
    if (!m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw writeFailure(path, m_file.errorString());
}

void OutputFile::write(QByteArrayView bytes)
{
    // A short write has no cause yet; the next one tells it.
    while (!bytes.isEmpty()) {
        const qint64 written = m_file.write(bytes.data(), bytes.size());
        if (written <= 0)
            throw writeFailure(m_file.fileName(), m_file.errorString());
        bytes = bytes.sliced(written);
    }
}

void OutputFile::commit()
{
    if (!reachedTheDisk(m_file.handle())) {
        const QString reason = qt_error_string(errno);
        throw writeFailure(m_file.fileName(), reason);
    }
    if (!m_file.commit())
        throw writeFailure(m_file.fileName(), m_file.errorString());
}

void writeFileAtomically(const QString& path, const QByteArray& bytes)
{
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void requireRoomFor(const QString& path, qint64 bytes)
{
    const QByteArray block(std::min<qint64>(bytes, 1 << 20), '\0');
    OutputFile trial(path);
    while (trial.position() < bytes)
        trial.write(block);
}

Error writeFailure(const QString& path, const QString& reason)
{
    return {ErrorKind::CannotWrite, path, Message::tr("The file cannot be written: %1.").arg(Message::literal(reason)),
            Message::tr("Check that the folder exists, can be written to and has room.")};
}

} // namespace ql
