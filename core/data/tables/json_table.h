#pragma once

#include "core/data/tables/table.h"

#include <QJsonValue>

namespace ql {

/// By its suffix: .json, .jsonl or .ndjson.
bool isJsonFile(const QString& path);

/// The file's value. JSON Lines become a list of the lines' values. Throws Error.
QJsonValue readJsonOrLines(const QString& path);
QJsonValue parseJsonOrLines(QString text, const QString& path);

/// From records, rows, a list of values, named columns, or an object of keys and values, whose columns get the titles
/// "key" and "label". `choice` is a title that the user gave, or empty. Throws Error, naming `path`.
Table tableInJson(const QJsonValue& json, const QString& choice, const QString& path);

} // namespace ql
