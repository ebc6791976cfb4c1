#pragma once

#include <QStringList>

#include <optional>

namespace ql {

/// Rows of trimmed cells, without empty rows. Rows may differ in length.
using TextTable = QList<QStringList>;

/// Splits at `separator`, honouring quotes as spreadsheets write them. A space stands for any run of blanks.
TextTable splitTable(QStringView text, QChar separator);

/// Splits at whichever of `separators` gives the most rows of one length; the earlier wins a tie.
/// Where none splits most rows, each row is one cell.
TextTable parseTable(QStringView text, QStringView separators = u"\t;,|");

/// The length that most rows have.
qsizetype commonWidth(const TextTable& table);

/// The first cell that is one of `titles`, in any case, in the order of `titles`. -1 where there is none.
qsizetype columnTitled(const QStringList& row, QStringView titles);

/// Accepts "3", "3.0", "3,0" and "3e+00".
std::optional<int> wholeNumberIn(QStringView cell);

} // namespace ql
