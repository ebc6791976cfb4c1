#include "core/data/text/text_table.h"

#include "core/base/error.h"
#include "core/data/samples.h"
#include "core/data/tables/json_table.h"
#include "core/data/tables/table_titles.h"

#include <QRegularExpression>

#include <algorithm>

namespace ql {
namespace {

/// Scripts without spaces count a word for two characters.
qsizetype wordCountOf(const QString& cell)
{
    qsizetype words = 0;
    for (const QStringView word : QStringView(cell).tokenize(u' ')) {
        const auto unspaced = std::ranges::count_if(word, [](QChar c) {
            return c.script() == QChar::Script_Han || c.script() == QChar::Script_Hiragana
                || c.script() == QChar::Script_Katakana || c.script() == QChar::Script_Thai;
        });
        words += std::max<qsizetype>(unspaced / 2, std::ranges::any_of(word, [](QChar c) { return c.isLetter(); }));
    }
    return words;
}

bool isTextTitle(const QString& cell, const DataOptions& options)
{
    return isTitleAmong(cell, column_titles::text) || isChosenTitle(cell, options.textColumn);
}

/// Whether nothing but a heading stands above the row.
bool opensTable(const Table& table, qsizetype row)
{
    return table.followsHeading(row)
        || std::all_of(table.rows.begin(), table.rows.begin() + row,
                       [&](const TableRow& above) { return above.cells.size() < table.rows[row].cells.size(); });
}

/// One known word does not make titles of a row, since "question" and "comment" are labels too.
bool isTextTitleRow(const Table& table, qsizetype row, const DataOptions& options)
{
    const QStringList& cells = table.rows[row].cells;
    if (cells.size() > 1 && titledPair({.titles = cells}) && opensTable(table, row))
        return true;
    QList<qsizetype> known;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const QString& cell = cells[column];
        if (isChosenTitle(cell, options.textColumn) || isChosenTitle(cell, options.pairColumn)
            || isChosenTitle(cell, options.labelColumn))
            return true;
        if ((isTextTitle(cell, options) || isLabelTitle(cell)) && !recursBelow(table, row, column))
            known << column;
    }
    if (known.size() != 1 || !opensTable(table, row))
        return known.size() > 1;
    if (headsNumbers(table, row))
        return true;
    if (std::ranges::any_of(cells, isWholeNumber))
        return false;
    const auto headsSentences = [&](qsizetype column) { return holdsSentences(table.column(column).mid(row + 1)); };
    const bool namesText = isTextTitle(cells[known.first()], options);
    if (namesText && headsSentences(known.first()))
        return true;
    // The word stands above classes, then, and is one of them if its row could be a sample.
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const bool phrase = cells[column].contains(u' ') || wordCountOf(cells[column]) > 2;
        if (column != known.first() && (phrase || (namesText && headsSentences(column))))
            return false;
    }
    return true;
}

bool takeKnownTextTitles(Table& table, const DataOptions& options)
{
    const bool split = table.separator != u'\n';
    for (qsizetype row = 0; row < std::min(table.rows.size(), mostTitleRows); ++row) {
        const TableRow& candidate = table.rows[row];
        const bool titles = split ? candidate.separators > 0 && isTextTitleRow(table, row, options)
                                  : isTextTitle(candidate[0], options) && opensTable(table, row);
        if (titles) {
            table.takeTitles(row);
            return true;
        }
    }
    return false;
}

void takeUnknownTextTitles(Table& table)
{
    const auto first = std::ranges::find_if(table.rows, [](const TableRow& row) { return row.cells.size() > 1; });
    const qsizetype row = first - table.rows.begin();
    if (row >= std::min(table.rows.size(), mostTitleRows))
        return;
    const bool sentence = std::ranges::any_of(first->cells, [](const QString& cell) { return wordCountOf(cell) > 2; });
    if (!sentence && headsNumbers(table, row))
        table.takeTitles(row);
    else if (table.followsHeading(row))
        table.rows.remove(0, row);
}

/// Programs put nothing after a separator. Writers put a space after a comma, or thousands.
bool separatesTightly(const QString& content, QChar separator)
{
    const QRegularExpression pattern(QRegularExpression::escape(QString(separator)) + uR"((?! |(?<=\d.)\d{3}\b))"_s);
    qsizetype lines = 0;
    qsizetype tight = 0;
    for (const QStringView line : QStringView(content).tokenize(u'\n', Qt::SkipEmptyParts)) {
        ++lines;
        tight += line.contains(pattern) ? 1 : 0;
    }
    return 4 * tight > 3 * lines;
}

/// For a file without titles: whether its separators divide columns, or belong to the sentences of a single one.
bool hasColumns(const Table& table, const QString& content, const QString& path, const DataOptions& options)
{
    if (table.separator == u'\t' || table.separator == u'\n' || table.rows.isEmpty())
        return table.separator == u'\t';
    const bool oneTitle = table.rows.size() > 1 && table.rows.first().separators == 0 && !table.followsHeading(1);
    const bool numbered =
        holdsWholeNumbers(table.column(0).mid(1)) || holdsWholeNumbers(table.column(table.width() - 1).mid(1));
    if ((oneTitle || path.endsWith(u".tsv", Qt::CaseInsensitive)) && !numbered)
        return false;
    if (separatesTightly(content, table.separator))
        return true;
    const qsizetype separators = table.rows.first().separators;
    if (!std::ranges::all_of(table.rows, [&](const TableRow& row) { return row.separators == separators; }))
        return false;
    if (!options.textColumn.isEmpty() || !options.pairColumn.isEmpty() || !options.labelColumn.isEmpty()
        || headsNumbers(table, 0))
        return true;
    for (qsizetype column = 0; column <= separators; ++column) {
        const QStringList cells = table.column(column);
        const bool numbers = holdsWholeNumbers(cells);
        if (numbers && (column == 0 || distinctCount(cells) < cells.size()))
            return true;
        if (numbers
            || (distinctCount(cells) > 1 && 2 * distinctCount(cells) <= cells.size() && !holdsWords(cells, 2))) {
            throw Error(
                ErrorKind::InvalidData, path,
                Message::tr("It has no titles, and “%1” could be a part of a text or a column of its own.")
                    .arg(cells.first()),
                Message::tr("Choose the column with --text-column, or under “Labels and text” in the window. If "
                            "each line is one text, end the file's name with .txt."));
        }
    }
    return false;
}

/// A separator in a text without quotes would cut the text, and move the cells after it.
void refuseRaggedRows(const Table& table, const QString& path)
{
    qsizetype width = table.titles.size();
    if (const auto titles = std::ranges::find_if(table.rows, &TableRow::separators);
        table.titles.isEmpty() && titles != table.rows.end()) {
        width = titles->separators + 1;
        for (const TableRow& row : table.rows)
            width = row.separators > 0 ? std::min(width, row.separators + 1) : width;
    }
    for (const TableRow& row : table.rows) {
        if (row.cells.size() > width) {
            throw Error(ErrorKind::InvalidData, path,
                        Message::tr("Line %1 has %2 cells, but the table has %3 columns.")
                            .arg(row.line)
                            .arg(row.cells.size())
                            .arg(width),
                        Message::tr("Put double quotes around a text that holds the separator. If each line is one "
                                    "text, end the file's name with .txt."));
        }
    }
}

/// Many programs write TSV without quoting, and in a single column no tab shows where a row ends.
void refuseJoinedLines(const Table& lines, const QString& path)
{
    const auto joined = std::ranges::find_if(lines.rows, [](const TableRow& row) { return row[0].contains(u'\n'); });
    if (joined != lines.rows.end() && path.endsWith(u".tsv", Qt::CaseInsensitive)) {
        throw Error(
            ErrorKind::InvalidData, path,
            Message::tr("A quote opens on line %1 and closes on a later one, so these lines could be one text "
                        "or several.")
                .arg(joined->line),
            Message::tr("End the file's name with .txt if each line is one text, or with .csv if quotes join lines."));
    }
}

} // namespace

Table readTextTable(const QString& content, const QString& path, const DataOptions& options)
{
    if (isJsonFile(path))
        return tableInJson(parseJsonOrLines(content, path), options.textColumn, path);
    Table table = parseTable(content);
    if (table.separator == u'\n' || !takeKnownTextTitles(table, options)) {
        Table lines = splitTable(content, u'\n');
        const bool titled = takeKnownTextTitles(lines, options);
        if ((titled && table.separator != u'\t') || !hasColumns(table, content, path, options)) {
            refuseJoinedLines(lines, path);
            return lines;
        }
        takeUnknownTextTitles(table);
    }
    refuseRaggedRows(table, path);
    return table;
}

bool holdsWords(const QStringList& cells, int words)
{
    const auto enough = std::ranges::count_if(cells, [&](const QString& cell) { return wordCountOf(cell) >= words; });
    return 2 * enough > cells.size() - cells.count(QString());
}

bool holdsSentences(const QStringList& cells)
{
    const auto spaced =
        std::ranges::count_if(cells, [](const QString& cell) { return cell.contains(u' ') || wordCountOf(cell) > 1; });
    return holdsWords(cells, 3)
        || (holdsWords(cells, 1) && 2 * spaced > cells.size() && 2 * distinctCount(cells) > cells.size());
}

} // namespace ql
