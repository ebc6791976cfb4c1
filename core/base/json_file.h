#pragma once

#include "core/base/output_file.h"

#include <QJsonDocument>

namespace ql {

/// A mistake throws an Error of `kind` with its line and column. A key that stands twice in an object is one.
QJsonDocument parseJson(const QString& text, const QString& file, ErrorKind kind);
QJsonObject readJsonObject(const QString& path, ErrorKind kind);

/// Throws unless "format_version" is a whole number from 1 to `newest`.
void requireFormatVersion(const QJsonObject& json, int newest, const QString& file, ErrorKind kind);

void writeJsonFile(const QString& path, const QJsonObject& json,
                   QJsonDocument::JsonFormat format = QJsonDocument::Indented);

} // namespace ql
