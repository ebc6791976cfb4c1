#pragma once

#include "core/base/output_file.h"

#include <QJsonDocument>

namespace ql {

inline constexpr qint64 maxJsonBytes = qint64(256) << 20;

/// Text as editors save it: UTF-8, UTF-16 or UTF-32, with or without a byte order mark. Every line ends in "\n".
/// Throws an Error of `kind`, naming `file` and the line, where the bytes are in none of these.
QString decodeText(const QByteArray& bytes, const QString& file, ErrorKind kind);
/// Refuses a file above `maxBytes` before reading it.
QString readTextFile(const QString& path, ErrorKind kind, qint64 maxBytes = maxJsonBytes);

/// A mistake throws an Error of `kind` with its line and column. A key that stands twice in an object is one.
QJsonDocument parseJson(const QString& text, const QString& file, ErrorKind kind);
QJsonDocument readJsonFile(const QString& path, ErrorKind kind);
QJsonObject readJsonObject(const QString& path, ErrorKind kind);

/// Throws unless "format_version" is a whole number from 1 to `newest`.
void requireFormatVersion(const QJsonObject& json, int newest, const QString& file, ErrorKind kind);

void writeJsonFile(const QString& path, const QJsonObject& json,
                   QJsonDocument::JsonFormat format = QJsonDocument::Indented);

} // namespace ql
