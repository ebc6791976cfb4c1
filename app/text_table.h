#pragma once

#include <QStringList>

#include <vector>

namespace ql {

using TextRows = std::vector<std::pair<QString, QString>>;

/// Two indented columns for a terminal, with the second wrapped. A long first cell gets a line of its own.
QString twoColumns(TextRows rows);

} // namespace ql
