#include "core/data/text/text_rows.h"

#include "core/base/text_file.h"
#include "core/data/samples.h"
#include "core/data/tables/json_table.h"
#include "core/data/text/long_text_file.h"
#include "core/data/text/text_columns.h"
#include "core/data/text/text_table.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace ql {
namespace {

void requireTexts(const QStringList& cells, qsizetype column, const QString& path)
{
    if (std::ranges::all_of(cells, [](const QString& cell) { return cell.isEmpty() || isWholeNumber(cell); })) {
        throw Error(ErrorKind::InvalidData, path, Message::tr("Column %1 holds no text.").arg(column + 1),
                    Message::tr("Put the texts in a column titled “text”, or choose their column."));
    }
}

/// A record may list a query's passages, and their labels. Such a cell holds the list as JSON.
QStringList valuesListedIn(const QString& cell, const QString& path)
{
    const QJsonArray list = isJsonFile(path) ? QJsonDocument::fromJson(cell.toUtf8()).array() : QJsonArray();
    QStringList values;
    for (const QJsonValue value : list)
        values << (value.isObject() ? value[u"text"] : value).toVariant().toString().trimmed();
    return values.isEmpty() ? QStringList{cell} : values;
}

void appendPairs(TextRows& rows, const QString& first, const QStringList& seconds, const QStringList& labels)
{
    for (qsizetype at = 0; at < seconds.size(); ++at) {
        if (seconds[at].isEmpty())
            continue;
        rows.texts << first;
        rows.seconds << seconds[at];
        if (!labels.isEmpty())
            rows.labels << (labels.size() == 1 ? labels.first() : labels.value(at));
    }
}

TextRows textRowsInTable(const Table& table, const QString& path, const DataOptions& options, PairUse use,
                         Notices& notices)
{
    if (table.rows.isEmpty())
        return {};
    const auto [text, pair] = textColumnsOf(table, path, options, use, notices);
    requireTexts(table.column(text), text, path);
    if (pair)
        requireTexts(table.column(*pair), *pair, path);
    std::optional<qsizetype> labels = labelColumnOfTexts(table, path, options, notices);
    if (labels == text || labels == pair)
        labels.reset();
    TextRows rows;
    QList<qsizetype> halfRows;
    for (const TableRow& row : table.rows) {
        if (pair && row[text].isEmpty() != row[*pair].isEmpty()) {
            halfRows << row.line;
        } else if (pair) {
            appendPairs(rows, row[text], valuesListedIn(row[*pair], path),
                        labels ? valuesListedIn(row[*labels], path) : QStringList());
        } else if (!row[text].isEmpty()) {
            rows.texts << row[text];
            if (labels)
                rows.labels << row[*labels];
        }
    }
    if (!halfRows.isEmpty()) {
        notices.push_back({"half_pairs_left_out",
                           Message::tr("Rows that lack one text of their pair, and were left out: %1. The first is on "
                                       "line %2.")
                               .arg(halfRows.size())
                               .arg(halfRows.first())});
    }
    return rows;
}

/// A tab in every line is no part of a sentence, and nor is one in most lines for a model that compares two.
bool linesFormTable(const QStringList& lines, PairUse use)
{
    const auto tabbed = std::ranges::count_if(lines, [](const QString& line) { return line.contains(u'\t'); });
    return tabbed == lines.size() || (use == PairUse::Expected && 2 * tabbed > lines.size());
}

} // namespace

TextRows readTextRows(const QString& path, const DataOptions& options, Notices& notices, PairUse use,
                      const Progress& progress)
{
    if (use == PairUse::Never && !options.pairColumn.isEmpty()) {
        throw Error(ErrorKind::InvalidData, path, Message::tr("This model takes single texts, and no pairs."),
                    Message::tr("Leave out --pair-column, or clear it under “Labels and text” in the window."));
    }
    // A file of labels counts on every row.
    const QString content = options.labelsPath.isEmpty() ? readSpreadRows(path, notices, progress)
                                                         : readTextFile(path, ErrorKind::InvalidData);
    if (path.endsWith(u".txt", Qt::CaseInsensitive) && options.textColumn.isEmpty() && options.pairColumn.isEmpty()) {
        TextRows rows;
        for (const QStringView line : QStringView(content).tokenize(u'\n')) {
            if (!line.trimmed().isEmpty())
                rows.texts << line.trimmed().toString();
        }
        if (!linesFormTable(rows.texts, use))
            return rows;
    }
    return textRowsInTable(readTextTable(content, path, options), path, options, use, notices);
}

} // namespace ql
