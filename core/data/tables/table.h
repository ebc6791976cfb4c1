#pragma once

#include <QStringList>

#include <optional>

namespace ql {

struct TableRow {
    /// Trimmed, and without empty ones at the end.
    QStringList cells;
    /// Where the row starts in its file, from 1.
    qsizetype line = 0;
    /// As written, with those before empty cells.
    qsizetype separators = 0;

    /// Empty where the row has no such cell.
    QString operator[](qsizetype column) const { return cells.value(column); }
};

/// Rows may differ in length. Empty lines are left out.
struct Table {
    /// Empty until a row is taken for them.
    QStringList titles;
    QList<TableRow> rows;
    /// A line break where each row is one cell.
    QChar separator = u'\n';
    /// The last line above the rows, or 0.
    qsizetype titleLine = 0;
    qsizetype lineCount = 0;

    qsizetype width() const;
    /// One cell for each row.
    QStringList column(qsizetype index) const;
    /// Whether the row is the first, but for comments or what an empty line sets apart.
    bool followsHeading(qsizetype row) const;
    /// Makes that row the titles, and removes what stands above it and any repetition of it.
    void takeTitles(qsizetype row);
};

/// Splits at `separator`, honouring quotes as spreadsheets write them.
Table splitTable(QStringView text, QChar separator);

/// Splits at the tab, semicolon, comma or bar that gives the most rows of one length; the earlier wins a tie.
/// Where none splits most rows, each row is one cell.
Table parseTable(QStringView text);

/// Accepts "3", "3.0", "3,0" and "3e+00".
std::optional<int> wholeNumberIn(QStringView cell);
bool isWholeNumber(QStringView cell);

/// Whether a cell says that it has no value: it is empty, or "NaN", "null" or the like.
bool isMissingValue(const QString& cell);

/// Whether there are whole numbers, and otherwise only missing values.
bool holdsWholeNumbers(const QStringList& cells);

/// Whether they are 0, 1, 2… or 1, 2, 3….
bool countsUp(const QStringList& cells);

/// Whether they would count up once sorted.
bool countsUpInAnyOrder(QStringList cells);

qsizetype distinctCount(const QStringList& cells);

} // namespace ql
