#pragma once

#include <QStringList>

#include <vector>

namespace ql {

using TextRows = std::vector<std::pair<QString, QString>>;

/// Two indented columns for a terminal, with the second wrapped. A long first cell gets a line of its own.
QString twoColumns(TextRows rows);

QString moreInJson(size_t count);
/// A title over rows that tell of the first `shown` of `count` entries. Nothing where there are none.
QStringList listSection(const QString& title, const TextRows& rows, size_t count, size_t shown);

} // namespace ql
