#include "core/data/tables/table_titles.h"

#include "core/base/error.h"

#include <QHash>

#include <algorithm>

namespace ql {
namespace {

QString bareTitle(const QString& cell)
{
    return cell.normalized(QString::NormalizationForm_KC).toLower().removeIf([](QChar c) {
        return c.isSpace() || QStringView(u"_-#.:").contains(c);
    });
}

} // namespace

bool isTitleAmong(const QString& cell, QStringView titles)
{
    return titles.split(u' ').contains(bareTitle(cell));
}

bool isLabelTitle(const QString& cell)
{
    return isTitleAmong(cell, column_titles::label) || isTitleAmong(cell, column_titles::lesserLabel);
}

bool isChosenTitle(const QString& cell, const QString& choice)
{
    return !bareTitle(choice).isEmpty() && !wholeNumberIn(choice) && bareTitle(cell) == bareTitle(choice);
}

bool isChosenColumn(const Table& table, qsizetype column, const QString& choice)
{
    return isChosenTitle(table.titles.value(column), choice) || wholeNumberIn(choice) == column + 1;
}

QString dataSetPartNamed(const QString& word)
{
    if (isTitleAmong(word, u"train training"))
        return u"train"_s;
    if (isTitleAmong(word, u"val valid validation dev"))
        return u"val"_s;
    return isTitleAmong(word, u"test testing") ? u"test"_s : QString();
}

QList<qsizetype> columnsTitled(const Table& table, QStringView titles)
{
    QStringList bare;
    for (const QString& title : table.titles)
        bare << bareTitle(title);
    QList<qsizetype> columns;
    for (const QStringView title : titles.split(u' ')) {
        for (qsizetype column = bare.indexOf(title); column >= 0; column = bare.indexOf(title, column + 1))
            columns << column;
    }
    return columns;
}

std::optional<std::pair<qsizetype, qsizetype>> titledPair(const Table& table)
{
    const QList<qsizetype> firsts = columnsTitled(table, column_titles::firstText);
    QList<qsizetype> seconds = columnsTitled(table, column_titles::secondText);
    seconds.removeOne(firsts.value(0, -1));
    if (firsts.isEmpty() || seconds.size() != 1 || firsts.size() != (firsts.contains(seconds.first()) ? 2 : 1))
        return {};
    return std::pair(firsts.first(), seconds.first());
}

qsizetype chosenColumn(const Table& table, const QString& choice, const QString& path)
{
    if (const std::optional<int> number = wholeNumberIn(choice); number && *number >= 1 && *number <= table.width())
        return *number - 1;
    if (table.titles.contains(choice))
        return table.titles.indexOf(choice);
    const auto titled =
        std::ranges::find_if(table.titles, [&](const QString& title) { return isChosenTitle(title, choice); });
    if (titled != table.titles.end())
        return titled - table.titles.begin();
    const QStringList first = table.titles.isEmpty() ? table.rows.value(0).cells : table.titles;
    throw Error(ErrorKind::InvalidData, path, Message::tr("It has no column “%1”.").arg(choice),
                Message::tr("Give a column's number from 1, or its title. The first row is: %1")
                    .arg(first.join(u", ").left(200)));
}

bool recursBelow(const Table& table, qsizetype row, qsizetype column)
{
    const TableRow& above = table.rows[row];
    return std::any_of(table.rows.begin() + row + 1, table.rows.end(), [&](const TableRow& below) {
        const bool titlesAgain = above.cells.size() > 1 && below.cells == above.cells;
        return !titlesAgain && below[column] == above[column];
    });
}

bool headsNumbers(const Table& table, qsizetype row)
{
    const QStringList& cells = table.rows[row].cells;
    const bool indexed = cells.size() > 1 && cells.first().isEmpty();
    const QStringList named = cells.mid(indexed ? 1 : 0);
    const bool numbered = cells.size() > 1 && named.first() == u"0" && countsUp(named);
    if (!numbered && std::ranges::any_of(cells, isWholeNumber))
        return false;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const QStringList below = table.column(column).mid(row + 1);
        if (indexed && column == 0 && countsUp(below))
            return true;
        if (numbered ? !std::ranges::all_of(below, isMissingValue) && std::ranges::none_of(below, isWholeNumber)
                     : !isMissingValue(cells[column]) && holdsWholeNumbers(below))
            return true;
    }
    return false;
}

bool isIndexColumn(const Table& table, qsizetype column)
{
    if (column >= table.titles.size())
        return false;
    const QString title = bareTitle(table.titles[column]);
    return (title.isEmpty() || title.startsWith(u"unnamed")) && column + 1 < table.width()
        && holdsWholeNumbers(table.column(column));
}

QList<qsizetype> titledLabelColumns(const Table& table)
{
    QList<qsizetype> lesser = columnsTitled(table, column_titles::lesserLabel);
    // Beside numbers under "x", "y" is a coordinate.
    if (const QList<qsizetype> x = columnsTitled(table, u"x");
        !x.isEmpty() && holdsWholeNumbers(table.column(x.first())))
        lesser.removeIf([&](qsizetype column) { return isTitleAmong(table.titles[column], u"y"); });
    QList<qsizetype> columns = columnsTitled(table, column_titles::label);
    if (columns.isEmpty())
        std::swap(columns, lesser);
    if (columns.isEmpty())
        return {};

    const QStringList first = table.column(columns.first());
    const auto agrees = [&](qsizetype column) { return groupAlike(first, table.column(column)); };
    if (!std::ranges::all_of(columns, agrees))
        return columns;
    // Numbers need no list of class names.
    for (const qsizetype column : columns + lesser) {
        if (agrees(column) && holdsWholeNumbers(table.column(column)))
            return {column};
    }
    return {columns.first()};
}

bool groupAlike(const QStringList& left, const QStringList& right)
{
    QHash<QString, QString> rightOf;
    QHash<QString, QString> leftOf;
    for (qsizetype row = 0; row < left.size(); ++row) {
        if (isMissingValue(left[row]) || isMissingValue(right[row]))
            continue;
        if (rightOf.value(left[row], right[row]) != right[row] || leftOf.value(right[row], left[row]) != left[row])
            return false;
        rightOf.insert(left[row], right[row]);
        leftOf.insert(right[row], left[row]);
    }
    return true;
}

QString columnsText(const Table& table, const QList<qsizetype>& columns)
{
    constexpr qsizetype mostNamed = 12;
    QStringList names;
    for (const qsizetype column : columns.mid(0, mostNamed)) {
        const QString title = table.titles.value(column);
        names << (title.isEmpty() ? QString::number(column + 1) : u"“%1”"_s.arg(title));
    }
    return names.join(u", ") + (columns.size() > mostNamed ? u", …"_s : QString());
}

} // namespace ql
