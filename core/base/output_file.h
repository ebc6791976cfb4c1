#pragma once

#include "core/base/error.h"

#include <QSaveFile>

namespace ql {

/// The one way to write a file. It appears whole at commit() or not at all, and an earlier one survives any failure.
/// Every step throws an Error of kind CannotWrite that gives the system's reason.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    void write(QByteArrayView bytes);
    qint64 position() const { return m_file.pos(); }
    void commit();

private:
    QSaveFile m_file;
};

void writeFileAtomically(const QString& path, const QByteArray& bytes);

/// Throws the Error that writing so many bytes to `path` would, and changes nothing. It finds the cause where a
/// library that writes for us gives none.
void requireRoomFor(const QString& path, qint64 bytes);

/// `reason` is the system's, such as "No space left on device".
Error writeFailure(const QString& path, const QString& reason);

} // namespace ql
