#pragma once

#include "core/base/error.h"

#include <functional>

/// Text is UTF-8, unless a byte order mark says UTF-16 or UTF-32. Every line of the result ends in "\n".
namespace ql {

/// Throws an Error of `kind`, naming the line, where the bytes are not such text. Refuses a file above `maxBytes`
/// before reading it.
QString readTextFile(const QString& path, ErrorKind kind, qint64 maxBytes = qint64(256) << 20);

/// The same for the first `byteCount` bytes of a file of any size, which are handed to `visit` in blocks.
void readTextFileInBlocks(const QString& path, ErrorKind kind, qint64 byteCount,
                          const std::function<void(const QString&)>& visit);

/// Enough of a file to tell its kind; empty where it cannot be read. Wrong bytes become U+FFFD, since the file's own
/// reader words the complaint.
QString beginningOfTextFile(const QString& path);

} // namespace ql
