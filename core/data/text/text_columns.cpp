#include "core/data/text/text_columns.h"

#include "core/base/error.h"
#include "core/data/samples.h"
#include "core/data/tables/json_table.h"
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
        if (chosenAsLabel || isChosenColumn(table, column, options.pairColumn) || labels || !holdsWords(cells, 1))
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

/// Without titles that tell, they are taken in the table's order, which the keys of JSON do not have.
std::optional<TextColumns> evidentPair(const Table& table, const QString& path, const DataOptions& options,
                                       const QList<qsizetype>& texts, PairUse use)
{
    if (use != PairUse::WhereTitled && use != PairUse::Expected)
        return {};
    if (const auto titled = titledPair(table)) {
        const auto holdsText = [&](qsizetype column) {
            return holdsWords(table.column(column), 1) && !isChosenColumn(table, column, options.labelColumn);
        };
        const auto isPaired = [&](qsizetype column) { return column == titled->first || column == titled->second; };
        // To a classifier, a short "answer" beside a question is the label.
        const bool both = use == PairUse::Expected || texts.size() == 2;
        if (both && holdsText(titled->first) && holdsText(titled->second) && std::ranges::all_of(texts, isPaired))
            return TextColumns{titled->first, titled->second};
    }
    if (use != PairUse::Expected || (isJsonFile(path) && !table.titles.isEmpty()))
        return {};
    if (texts.size() == 2)
        return TextColumns{texts[0], texts[1]};
    // Queries may be short, and each stands beside several passages.
    if (texts.size() == 1 && texts[0] == 1 && holdsWords(table.column(0), 2))
        return TextColumns{0, 1};
    return {};
}

[[noreturn]] void refuseSeveralTexts(const Table& table, const QList<qsizetype>& columns, const QString& path,
                                     PairUse use)
{
    const Message one = Message::tr("Choose one with --text-column, or under “Labels and text” in the window.");
    const Message two = Message::tr("For a model that takes pairs of texts, also name the second with --pair-column.");
    throw Error(ErrorKind::InvalidData, path,
                Message::tr("Several columns hold text, and it is not clear which to read: %1.")
                    .arg(columnsText(table, columns)),
                use == PairUse::Never ? one : Message::tr("%1 %2").arg(one).arg(two));
}

TextColumns foundTextColumns(const Table& table, const QString& path, const DataOptions& options, PairUse use,
                             Notices& notices)
{
    const QList<qsizetype> columns = columnsOfTexts(table, options);
    if (const auto pair =
            options.pairColumn.isEmpty() ? evidentPair(table, path, options, columns, use) : std::nullopt) {
        notices.push_back({"texts_paired",
                           Message::tr("Each sample is a pair of texts, from these columns in this order: %1.")
                               .arg(columnsText(table, {pair->text, pair->pair.value_or(0)})),
                           Severity::Information});
        return *pair;
    }
    if (columns.size() > 1)
        refuseSeveralTexts(table, columns, path, use);
    const qsizetype column = columns.value(0, columnsTitled(table, column_titles::text).value(0, 0));
    if (table.width() > 1 && !isTitleAmong(table.titles.value(column), column_titles::text)) {
        notices.push_back(
            {"text_column_guessed",
             Message::tr("Column %1 was taken as the text, since no other holds sentences.").arg(column + 1),
             Severity::Information});
    }
    return {column};
}

} // namespace

TextColumns textColumnsOf(const Table& table, const QString& path, const DataOptions& options, PairUse use,
                          Notices& notices)
{
    TextColumns columns = options.textColumn.isEmpty() ? foundTextColumns(table, path, options, use, notices)
                                                       : TextColumns{chosenColumn(table, options.textColumn, path)};
    if (!options.pairColumn.isEmpty())
        columns.pair = chosenColumn(table, options.pairColumn, path);
    if (columns.pair == columns.text) {
        throw Error(ErrorKind::InvalidData, path,
                    Message::tr("Column %1 would be both texts of each pair.").arg(columns.text + 1),
                    Message::tr("Name two columns with --text-column and --pair-column, or under “Labels and text” "
                                "in the window."));
    }
    return columns;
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

} // namespace ql
