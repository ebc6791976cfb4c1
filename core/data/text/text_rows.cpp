#include "core/data/text/text_rows.h"

#include "core/base/text_file.h"
#include "core/data/samples.h"
#include "core/data/tables/table_titles.h"
#include "core/data/text/text_table.h"

#include <algorithm>

namespace ql {
namespace {

/// The columns that could be meant as the model's input.
QList<qsizetype> columnsOfTexts(const Table& table, const DataOptions& options)
{
    QList<qsizetype> titled;
    QList<qsizetype> sentences;
    QList<qsizetype> longSentences;
    QList<qsizetype> words;
    for (qsizetype column = 0, width = table.width(); column < width; ++column) {
        const QString title = table.titles.value(column);
        const QStringList cells = table.column(column);
        const bool chosenAsLabel = options.labelsPath.isEmpty() && isChosenColumn(table, column, options.labelColumn);
        // In a table of translations, "target" holds sentences.
        const bool labels = isLabelTitle(title) && !(isTitleAmong(title, u"target") && holdsWords(cells, 3));
        if (chosenAsLabel || labels || !holdsWords(cells, 1))
            continue;
        words << column;
        if (isTitleAmong(title, column_titles::text))
            titled << column;
        else if (holdsWords(cells, 3))
            longSentences << column;
        else if (holdsSentences(cells))
            sentences << column;
    }
    // Beside a column that is titled as text, two words are more likely an author's name than a second text.
    QList<qsizetype> columns = longSentences + (titled.isEmpty() ? sentences : titled);
    std::ranges::sort(columns);
    return columns.isEmpty() ? words : columns;
}

qsizetype textColumnOf(const Table& table, const QString& path, const DataOptions& options, Notices& notices)
{
    if (!options.textColumn.isEmpty())
        return chosenColumn(table, options.textColumn, path);
    const QList<qsizetype> columns = columnsOfTexts(table, options);
    if (columns.size() > 1) {
        throw Error(
            ErrorKind::InvalidData, path,
            Message::tr("Several columns hold text, and only one can be read: %1.").arg(columnsText(table, columns)),
            Message::tr("Choose one with --text-column, or under “Labels and text” in the window. For a model "
                        "that takes pairs of sentences, save their token ids as an .npz file."));
    }
    const qsizetype column = columns.value(0, columnsTitled(table, column_titles::text).value(0, 0));
    if (table.width() > 1 && !isTitleAmong(table.titles.value(column), column_titles::text)) {
        notices.push_back(
            {"text_column_guessed",
             Message::tr("Column %1 was taken as the text, since no other holds sentences.").arg(column + 1),
             Severity::Information});
    }
    return column;
}

std::optional<qsizetype> labelColumnOfTexts(const Table& table, const QString& path, const DataOptions& options,
                                            Notices& notices)
{
    if (!options.labelsPath.isEmpty())
        return {};
    if (!options.labelColumn.isEmpty())
        return chosenColumn(table, options.labelColumn, path);
    const QList<qsizetype> columns = titledLabelColumns(table);
    if (columns.size() > 1) {
        notices.push_back(
            {"labels_unused",
             Message::tr("%1 %2")
                 .arg(
                     Message::tr("It is not clear which column holds the labels: %1.").arg(columnsText(table, columns)))
                 .arg(Message::tr("Choose one with --label-column, or under “Labels and text” in the window."))});
    }
    return columns.size() == 1 ? std::optional(columns.first()) : std::nullopt;
}

TextRows textRowsInTable(const QString& path, const DataOptions& options, Notices& notices)
{
    const Table table = readTextTable(path, options);
    if (table.rows.isEmpty())
        return {};
    const qsizetype texts = textColumnOf(table, path, options, notices);
    const std::optional<qsizetype> labels = labelColumnOfTexts(table, path, options, notices);
    TextRows rows;
    for (const TableRow& row : table.rows) {
        if (row[texts].isEmpty())
            continue;
        rows.texts << row[texts];
        if (labels && labels != texts)
            rows.labels << row[*labels];
    }
    if (std::ranges::all_of(rows.texts, isWholeNumber)) {
        throw Error(ErrorKind::InvalidData, path, Message::tr("Column %1 holds no text.").arg(texts + 1),
                    Message::tr("Put the texts in a column titled “text”, or choose their column."));
    }
    return rows;
}

} // namespace

TextRows readTextRows(const QString& path, const DataOptions& options, Notices& notices)
{
    if (!path.endsWith(u".txt", Qt::CaseInsensitive) || !options.textColumn.isEmpty())
        return textRowsInTable(path, options, notices);
    const QString content = readTextFile(path, ErrorKind::InvalidData);
    TextRows rows;
    for (const QStringView line : QStringView(content).tokenize(u'\n')) {
        if (!line.trimmed().isEmpty())
            rows.texts << line.trimmed().toString();
    }
    // A tab in every line is no part of a sentence: it is a table under another suffix.
    const bool tabbed = std::ranges::all_of(rows.texts, [](const QString& line) { return line.contains(u'\t'); });
    return tabbed ? textRowsInTable(path, options, notices) : rows;
}

} // namespace ql
