#include "core/data/labels/class_names.h"

#include "core/base/text_file.h"
#include "core/data/labels/printed_class_names.h"
#include "core/data/tables/json_table.h"
#include "core/data/tables/table_titles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace ql {
namespace {

constexpr QStringView classNameTitles =
    u"classname labelname displayname categoryname name label class category description "
    u"names classnames labels classes";
constexpr QStringView classNumberTitles = u"classid classindex classidx labelid labelindex labelidx index idx id "
                                          u"categoryid label class target number no nr key";
constexpr QStringView classSizeTitles = u"count counts n frequency freq support samples numsamples nsamples images "
                                        u"numimages instances examples total size weight";
constexpr int severalClasses = -1;

QString comparableName(QString name)
{
    return name.replace(u'_', u' ')
        .replace(u'-', u' ')
        .simplified()
        .normalized(QString::NormalizationForm_KC)
        .toCaseFolded();
}

bool isWordNetId(const QString& cell)
{
    static const QRegularExpression pattern(uR"(^n\d{8}$)"_s);
    return cell.contains(pattern);
}

/// The column whose numbers give the order of the classes. Absent where the rows do.
std::optional<qsizetype> classNumberColumn(const Table& table, qsizetype names, const QString& path)
{
    for (const qsizetype column : columnsTitled(table, classNumberTitles)) {
        const QStringList cells = table.column(column);
        if (column != names && std::ranges::any_of(cells, isWholeNumber))
            return column;
    }
    for (qsizetype column = 0, width = table.width(); column < width; ++column) {
        const QStringList cells = table.column(column);
        if (column == names || isTitleAmong(table.titles.value(column), classSizeTitles) || isIndexColumn(table, column)
            || !countsUpInAnyOrder(cells))
            continue;
        // Sizes of classes may happen to be 1, 2 and 3, but they stand after the names and are not 0.
        if (countsUp(cells) || (table.titles.isEmpty() && (column < names || cells.contains(u"0"))))
            return column;
        throw Error(ErrorKind::InvalidData, path,
                    Message::tr("It is not clear whether the column %1 gives the order of the classes.")
                        .arg(columnsText(table, {column})),
                    Message::tr("Give it the title “id” if it does, and otherwise the title “count”."));
    }
    // pandas' index is the class's number where nothing else is.
    return isIndexColumn(table, 0) && countsUpInAnyOrder(table.column(0)) ? std::optional<qsizetype>(0) : std::nullopt;
}

qsizetype classNameColumn(const Table& table)
{
    QList<qsizetype> columns = columnsTitled(table, classNameTitles);
    const qsizetype titled = columns.value(0, table.width() - 1);
    for (qsizetype column = 0, width = table.width(); column < width; ++column)
        columns << column;
    const auto words = std::ranges::find_if(columns, [&](qsizetype column) {
        const QStringList cells = table.column(column);
        return !holdsWholeNumbers(cells) && !std::ranges::all_of(cells, &QString::isEmpty)
            && !std::ranges::all_of(cells, isWordNetId);
    });
    return words == columns.end() ? titled : *words;
}

QStringList namesInTable(Table table, const QString& path)
{
    const qsizetype names = classNameColumn(table);
    if (const std::optional<qsizetype> numbers = classNumberColumn(table, names, path)) {
        const auto numberOf = [&](const TableRow& row) { return wholeNumberIn(row[*numbers]); };
        // Numbers with gaps, as COCO's, are not the model's, so they cannot put the rows in order.
        if (!countsUpInAnyOrder(table.column(*numbers))
            && std::ranges::adjacent_find(table.rows, std::greater_equal(), numberOf) != table.rows.end()) {
            throw Error(ErrorKind::InvalidData, path,
                        Message::tr("The numbers beside the names do not run from 0 or 1 without a gap or a repeat."),
                        Message::tr("Write one name on each line, in the order of the model's classes."));
        }
        std::ranges::sort(table.rows, {}, numberOf);
    }
    QStringList list;
    for (const TableRow& row : table.rows) {
        const auto id = std::ranges::find_if(row.cells, isWordNetId);
        list << (id == row.cells.end() || *id == row[names] ? row[names] : *id + u' ' + row[names]);
    }
    return list;
}

/// A string, Keras's ["n01440764", "tench"], or an object with a name.
QString classNameInJson(const QJsonValue& json)
{
    if (json.isArray())
        return json.toVariant().toStringList().join(u' ');
    if (json.isObject())
        return json[u"name"].toString(json[u"label"].toString());
    return json.toVariant().toString();
}

QStringList classNamesInJson(const QJsonValue& json, const QString& path)
{
    for (const QStringView key :
         {u"id2label", u"label2id", u"class_names", u"class_to_idx", u"names", u"classes", u"labels", u"categories"}) {
        if (json[key].isArray() || json[key].isObject())
            return classNamesInJson(json[key], path);
    }
    if (json.isArray())
        return namesInTable(tableInJson(json, {}, path), path);

    Table table{.titles = {u"name"_s, u"id"_s}};
    const QJsonObject object = json.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString value = classNameInJson(entry.value());
        const bool namesFirst = entry.value().isDouble() || !wholeNumberIn(entry.key());
        table.rows << TableRow{namesFirst ? QStringList{entry.key(), value} : QStringList{value, entry.key()}};
    }
    // An object has no order but that of its numbers.
    return countsUpInAnyOrder(table.column(1)) ? namesInTable(table, path) : QStringList();
}

/// False where the separators belong to the names, as in "tench, Tinca tinca" and "1,000 won".
bool takeClassTitles(Table& table)
{
    const auto isKnown = [](const QString& cell) { return isTitleAmong(cell, classNameTitles); };
    for (qsizetype row = 0; row < std::min(table.rows.size() - 1, mostTitleRows); ++row) {
        const TableRow& candidate = table.rows[row];
        const bool numbers = std::ranges::any_of(candidate.cells, isWholeNumber);
        const bool known = !numbers && candidate.separators > 0 && std::ranges::any_of(candidate.cells, isKnown);
        if (known || (candidate.cells.size() > 1 && headsNumbers(table, row))) {
            table.takeTitles(row);
            return true;
        }
    }
    while (table.rows.size() > 1 && table.rows.first().cells.size() == 1 && table.rows.last().cells.size() > 1)
        table.rows.removeFirst();
    for (qsizetype column = 0, width = table.width(); column < width; ++column) {
        const QStringList cells = table.column(column);
        if (table.rows.size() > 1 && (holdsWholeNumbers(cells) || std::ranges::all_of(cells, isWordNetId)))
            return 2 * distinctCount(table.column(classNameColumn(table))) > table.rows.size();
    }
    return table.width() == 1 && table.rows.first().separators > 0;
}

/// Units below the titles, and a total at the end. On receipts, "total" is a class, so the count decides.
void removeRowsOfNoClass(Table& table, std::optional<int> classCount)
{
    if (classCount != table.rows.size() && table.rows.size() > 1
        && table.rows.first()[classNameColumn(table)].isEmpty())
        table.rows.removeFirst();
    if (classCount == table.rows.size() - 1 && isTitleAmong(table.rows.last()[0], u"total sum"))
        table.rows.removeLast();
}

/// The lines below a title, where there is one.
QStringList linesOfNames(Table lines, std::optional<int> classCount)
{
    const auto isKnown = [](const QString& word) { return isTitleAmong(word, classNameTitles); };
    const auto isKnownNumber = [](const QString& word) { return isTitleAmong(word, classNumberTitles); };
    for (qsizetype row = 0; classCount != lines.rows.size() && row < std::min(lines.rows.size(), mostTitleRows);
         ++row) {
        const QString line = lines.rows[row][0];
        const QStringList words = line.simplified().split(u' ');
        if (lines.followsHeading(row)
            && (isKnown(line) || (words.size() == 2 && isKnownNumber(words.first()) && isKnown(words.last())))) {
            lines.takeTitles(row);
            break;
        }
    }
    QStringList names = lines.column(0);
    while (classCount != names.size() && names.size() > 1 && names.first().startsWith(u"# "))
        names.removeFirst();
    return names;
}

} // namespace

QStringList classNamesInText(const QString& text, std::optional<int> classCount, const QString& path)
{
    if (const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8()); !json.isNull())
        return classNamesInJson(json.isArray() ? QJsonValue(json.array()) : QJsonValue(json.object()), path);
    if (const std::optional<Table> printed = printedNames(text))
        return namesInTable(*printed, path);
    Table table = parseTable(text);
    if (table.rows.size() <= 1)
        return table.rows.value(0).cells;
    if (table.separator != u'\n' && takeClassTitles(table)) {
        removeRowsOfNoClass(table, classCount);
        return namesInTable(table, path);
    }
    const QStringList lines = linesOfNames(splitTable(text, u'\n'), classCount);
    const std::optional<Table> numbered = numberedLines(lines);
    return numbered ? namesInTable(*numbered, path) : lines;
}

QStringList readClassNames(const QString& path, std::optional<int> classCount)
{
    QStringList names = isJsonFile(path)
                          ? classNamesInJson(readJsonOrLines(path), path)
                          : classNamesInText(readTextFile(path, ErrorKind::InvalidData), classCount, path);
    if (std::ranges::all_of(names, &QString::isEmpty)) {
        throw Error(ErrorKind::InvalidData, path, Message::tr("No list of class names was found in it."),
                    Message::tr("Write one name on each line, in the order of the model's classes."));
    }
    return names;
}

QString withoutWordNetId(const QString& name)
{
    static const QRegularExpression pattern(uR"(^n\d{8}[\s,:]+)"_s);
    return QString(name).remove(pattern);
}

ClassLookup::ClassLookup(const QStringList& names)
{
    static const QRegularExpression leadingNumber(uR"(^\d+\s+)"_s);
    const auto enter = [](QHash<QString, int>& table, const QString& name, int number) {
        const QString key = comparableName(name);
        table[key] = table.value(key, number) == number ? number : severalClasses;
    };
    for (int number = 0; number < names.size(); ++number) {
        const QString plain = withoutWordNetId(names[number]);
        enter(m_wholeNames, names[number], number);
        enter(m_wholeNames, plain, number);
        if (plain != names[number])
            enter(m_wholeNames, names[number].left(9), number);
        enter(m_parts, QString(plain).remove(leadingNumber), number);
        for (const QString& synonym : plain.split(u','))
            enter(m_parts, synonym, number);
    }
}

std::optional<int> ClassLookup::find(const QString& name) const
{
    const QString key = comparableName(name);
    const int number = m_wholeNames.value(key, m_parts.value(key, severalClasses));
    return key.isEmpty() || number == severalClasses ? std::nullopt : std::optional(number);
}

} // namespace ql
