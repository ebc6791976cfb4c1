#include "core/data/text_file.h"

#include "core/base/json_file.h"
#include "core/data/data_limits.h"
#include "core/data/label_file.h"
#include "core/data/table.h"

#include <algorithm>

namespace ql {
namespace {

constexpr QStringView textColumnTitles = u"text sentence query question utterance review content message comment "
                                         u"sentence1 tweet body texts sentences";

struct TextColumns {
    /// -1 where the table has no titles.
    qsizetype titleRow = -1;
    qsizetype text = -1;
    qsizetype label = -1;
};

TextColumns titledTextColumns(const TextTable& table, const QString& wanted)
{
    constexpr qsizetype mostTitleRows = 10;
    for (qsizetype row = 0; row < std::min(table.size(), mostTitleRows); ++row) {
        const QStringList& cells = table[row];
        const auto named = std::ranges::find_if(
            cells, [&](const QString& cell) { return cell.compare(wanted, Qt::CaseInsensitive) == 0; });
        const bool byTitle = !wanted.isEmpty() && !wholeNumberIn(wanted);
        TextColumns columns{row, columnTitled(cells, textColumnTitles), columnTitled(cells, labelColumnTitles)};
        if (byTitle)
            columns.text = named == cells.end() ? -1 : named - cells.begin();
        const bool labelTitle = columns.label >= 0 && cells[columns.label].size() > 1;
        if (columns.text >= 0 || (labelTitle && !byTitle))
            return columns;
    }
    return {};
}

qsizetype wordiestColumn(const TextTable& table)
{
    std::vector<qsizetype> letters(commonWidth(table));
    for (const QStringList& row : table) {
        for (qsizetype column = 0; column < std::min<qsizetype>(row.size(), std::ssize(letters)); ++column)
            letters[column] += std::ranges::count_if(row[column], [](QChar c) { return c.isLetter(); });
    }
    return std::ranges::max_element(letters) - letters.begin();
}

TextRows textRowsInTable(const QString& content, const QString& path, const QString& wanted, Notices& notices)
{
    TextTable table = parseTable(content);
    TextColumns columns = titledTextColumns(table, wanted);
    // Commas in the sentences of a single column are not separators.
    if (columns.titleRow >= 0 && table[columns.titleRow].size() == 1)
        table = splitTable(content, u'\n');

    if (const std::optional<int> number = wholeNumberIn(wanted))
        columns.text = *number <= commonWidth(table) ? *number - 1 : -1;
    if (columns.text < 0 && !wanted.isEmpty()) {
        throw Error(ErrorKind::InvalidData, path, Message::tr("It has no column “%1”.").arg(wanted),
                    Message::tr("Give a column's number from 1, or its title. The first row is: %1")
                        .arg(table.value(0).join(u", ").left(200)));
    }
    if (columns.text < 0) {
        columns.text = wordiestColumn(table);
        if (commonWidth(table) > 1) {
            notices.push_back(
                {"text_column_guessed",
                 Message::tr("Column %1 was taken as the text, since it has the most letters.").arg(columns.text + 1),
                 Severity::Information});
        }
    }

    TextRows rows;
    for (const QStringList& row : table.mid(columns.titleRow + 1)) {
        if (row.value(columns.text).isEmpty())
            continue;
        rows.texts << row[columns.text];
        if (columns.label >= 0 && columns.label != columns.text)
            rows.labels << row.value(columns.label);
    }
    if (std::ranges::all_of(rows.texts, [](const QString& text) { return wholeNumberIn(text).has_value(); })) {
        throw Error(ErrorKind::InvalidData, path, Message::tr("Column %1 holds no text.").arg(columns.text + 1),
                    Message::tr("Put the texts in a column titled “text”, or choose their column."));
    }
    return rows;
}

} // namespace

TextRows readTextRows(const QString& path, const QString& column, Notices& notices)
{
    const QString content = readTextFile(path, ErrorKind::InvalidData, data_limits::textFileBytes);
    if (!path.endsWith(u".txt", Qt::CaseInsensitive) || !column.isEmpty())
        return textRowsInTable(content, path, column, notices);
    TextRows rows;
    for (const QStringView line : QStringView(content).tokenize(u'\n')) {
        if (!line.trimmed().isEmpty())
            rows.texts << line.trimmed().toString();
    }
    return rows;
}

} // namespace ql
