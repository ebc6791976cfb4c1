#include "core/data/tables/json_table.h"

#include "core/base/json_file.h"
#include "core/base/text_file.h"
#include "core/data/data_folder.h"
#include "core/data/tables/table_titles.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace ql {
namespace {

bool isJsonContainer(const QJsonValue& json)
{
    return json.isArray() || json.isObject();
}

bool listsFiles(const QJsonValue& json)
{
    return kindOfFolderEntry(json[0].toString()) != DataKind::Unknown;
}

QString cellOfJson(const QJsonValue& json)
{
    if (json.isArray() && json.toArray().size() <= 1)
        return cellOfJson(json[0]);
    // So Hugging Face's datasets writes a picture.
    if (json[u"path"].isString())
        return json[u"path"].toString();
    if (isJsonContainer(json))
        return QString::fromUtf8(QJsonDocument::fromVariant(json.toVariant()).toJson(QJsonDocument::Compact));
    if (json.isBool())
        return QString::number(json.toBool() ? 1 : 0);
    return json.toVariant().toString().trimmed();
}

QStringList cellsOfJson(const QJsonValue& json)
{
    QStringList cells;
    for (const QJsonValue cell : json.isArray() ? json.toArray() : QJsonArray{json})
        cells << cellOfJson(cell);
    return cells;
}

QStringList keysInNaturalOrder(const QJsonObject& object)
{
    QStringList keys = object.keys();
    std::ranges::sort(keys, naturallyBefore);
    return keys;
}

void appendJsonRow(Table& table, QStringList cells)
{
    table.rows << TableRow{std::move(cells), table.rows.size() + 1};
}

/// Titles that the table lacks are added, so a key may be missing from any record.
void appendJsonRecord(Table& table, const QJsonObject& record)
{
    // Past this, the keys are data and no titles, and each row would be as long as all of them.
    constexpr qsizetype mostTitles = 1000;
    QStringList cells;
    for (auto entry = record.begin(); entry != record.end(); ++entry) {
        if (table.titles.size() < mostTitles && !table.titles.contains(entry.key()))
            table.titles << entry.key();
        if (const qsizetype column = table.titles.indexOf(entry.key()); column >= 0) {
            cells.resize(std::max(cells.size(), column + 1));
            cells[column] = cellOfJson(entry.value());
        }
    }
    appendJsonRow(table, cells);
}

Table tableOfJsonList(const QJsonArray& list)
{
    Table table;
    const bool records = std::any_of(list.begin(), list.end(), [](const QJsonValue& row) { return row.isObject(); });
    for (const QJsonValue row : list) {
        if (records)
            appendJsonRecord(table, row.toObject());
        else
            appendJsonRow(table, cellsOfJson(row));
    }
    return table;
}

/// {"a.png": 2}, {"a.png": {"label": 2}} or {"dog": ["a.png"]}.
Table tableOfJsonMap(const QJsonObject& object)
{
    Table table{.titles = {u"key"_s}};
    for (const QString& key : keysInNaturalOrder(object)) {
        const QJsonValue value = object[key];
        if (listsFiles(value)) {
            for (const QJsonValue file : value.toArray())
                appendJsonRecord(table, {{u"key"_s, file}, {u"label"_s, key}});
            continue;
        }
        QJsonObject record = value.isObject() ? value.toObject() : QJsonObject{{u"label"_s, value}};
        record.insert(u"key", key);
        appendJsonRecord(table, record);
    }
    return table;
}

/// {"files": […], "labels": […]}. Lists of another length than `leading`, such as the class names, are left out.
Table tableOfJsonLists(const QJsonObject& object, const QString& leading, const QString& path)
{
    const qsizetype length = object[leading].toArray().size();
    Table table;
    table.rows.resize(length);
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (!entry.value().isArray())
            continue;
        const QStringList cells = cellsOfJson(entry.value());
        if (cells.size() == length) {
            table.titles << entry.key();
            for (qsizetype row = 0; row < length; ++row)
                table.rows[row].cells << cells[row];
        } else if (isTitleAmong(entry.key(), column_titles::file) || listsFiles(entry.value())) {
            throw Error(ErrorKind::InvalidData, path,
                        Message::tr("The list “%1” has %2 entries, but “%3” has %4.")
                            .arg(entry.key())
                            .arg(cells.size())
                            .arg(leading)
                            .arg(length),
                        Message::tr("Give both one entry for each sample."));
        }
    }
    return table;
}

/// {"file": {"0": …}, "label": {"0": …}}, as pandas writes a table.
Table tableOfJsonMaps(const QJsonObject& object, const QString& leading)
{
    Table table{.titles = {u"key"_s}};
    for (const QString& key : keysInNaturalOrder(object[leading].toObject())) {
        QJsonObject record;
        for (auto entry = object.begin(); entry != object.end(); ++entry)
            record.insert(entry.key(), QJsonValue(entry.value())[key]);
        record.insert(u"key", key);
        appendJsonRecord(table, record);
    }
    return table;
}

/// {"train": …, "val": …}
Table tableOfJsonParts(const QJsonObject& object, const QStringList& parts, const QString& choice, const QString& path)
{
    Table whole;
    for (const QString& name : parts) {
        const Table part = tableInJson(object[name], choice, path);
        for (const TableRow& row : part.rows) {
            QJsonObject record{{u"split"_s, name}};
            for (qsizetype column = 0; column < row.cells.size(); ++column)
                record.insert(part.titles.value(column, QString::number(column + 1)), row[column]);
            appendJsonRecord(whole, record);
        }
    }
    return whole;
}

/// The key of the column that says most surely that the object's members are columns. Empty where none does.
QString leadingColumnKey(const QJsonObject& object, const QStringList& keys, const QString& choice)
{
    for (const QString& key : keys) {
        if (isChosenTitle(key, choice))
            return key;
    }
    for (const QStringView titles :
         {column_titles::label, column_titles::file, column_titles::text, column_titles::lesserLabel}) {
        if (const QList<qsizetype> known = columnsTitled({.titles = keys}, titles); !known.isEmpty())
            return keys[known.first()];
    }
    // Several lists of files are those of several classes.
    QStringList files = keys;
    files.removeIf([&](const QString& key) { return !listsFiles(object[key]); });
    return files.size() == 1 && keys.size() > 1 ? files.first() : QString();
}

/// Qt parses no number or string on its own.
QJsonArray valuesOnJsonLine(QStringView line)
{
    return QJsonDocument::fromJson('[' + line.toUtf8() + ']').array();
}

QJsonValue parseJsonLine(QStringView line, qsizetype number, const QString& path)
{
    const QJsonArray wrapped = valuesOnJsonLine(line);
    if (wrapped.size() == 1)
        return wrapped.first();
    // This words the mistake, and the empty lines make it name the right one.
    return parseJson(QString(number - 1, u'\n') + line.toString(), path, ErrorKind::InvalidData).object();
}

} // namespace

bool isJsonFile(const QString& path)
{
    return u"json jsonl ndjson"_s.split(u' ').contains(path.section(u'.', -1), Qt::CaseInsensitive);
}

QJsonValue readJsonOrLines(const QString& path)
{
    return parseJsonOrLines(readTextFile(path, ErrorKind::InvalidData), path);
}

QJsonValue parseJsonOrLines(QString text, const QString& path)
{
    // Python writes a missing number so, though JSON has no such word.
    static const QRegularExpression notANumber(uR"re("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|\bNaN\b)re"_s);
    if (text.contains(u"NaN"))
        text.replace(notANumber, u"null"_s);

    // Either form is written under either suffix.
    const QStringView content = QStringView(text).trimmed();
    const QStringView first = content.left(content.indexOf(u'\n'));
    const bool oneRecord = first.startsWith(u'{') && !path.endsWith(u".json", Qt::CaseInsensitive);
    if ((first.size() == content.size() && !oneRecord) || valuesOnJsonLine(first).size() != 1) {
        const QJsonDocument json = parseJson(text, path, ErrorKind::InvalidData);
        return json.isArray() ? QJsonValue(json.array()) : QJsonValue(json.object());
    }
    QJsonArray values;
    qsizetype number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++number;
        if (!line.trimmed().isEmpty())
            values << parseJsonLine(line, number, path);
    }
    return values;
}

Table tableInJson(const QJsonValue& json, const QString& choice, const QString& path)
{
    if (json.isArray())
        return tableOfJsonList(json.toArray());
    const QJsonObject object = json.toObject();
    if (json[u"columns"].isArray() && json[u"data"].isArray()) {
        Table table = tableOfJsonList(json[u"data"].toArray());
        table.titles = cellsOfJson(json[u"columns"]);
        return table;
    }

    QStringList containers = object.keys();
    containers.removeIf([&](const QString& key) { return !isJsonContainer(object[key]); });
    QStringList parts = containers;
    parts.removeIf([](const QString& key) { return dataSetPartNamed(key).isEmpty(); });
    if (parts.size() > 1)
        return tableOfJsonParts(object, parts, choice, path);

    // Lists of plain values beside these are the class names, and the like.
    QStringList tables = containers;
    tables.removeIf([&](const QString& key) { return !isJsonContainer(json[key][0]); });
    const QString leading = leadingColumnKey(object, containers, choice);
    if (tables.size() == 1 && !(json[tables.first()][0].isArray() && json[tables.first()][0].toArray().size() == 1))
        return tableOfJsonList(json[tables.first()].toArray());
    if (json[leading].isArray() && !json[leading][0].isObject())
        return tableOfJsonLists(object, leading, path);
    if (json[leading].isObject() && !json[leading].toObject().isEmpty()
        && !isJsonContainer(*json[leading].toObject().constBegin()))
        return tableOfJsonMaps(object, leading);
    if (!leading.isEmpty() && (json[leading].isObject() || isLabelTitle(leading)))
        return tableInJson(json[leading], choice, path);
    if (containers.size() == 1 && kindOfFolderEntry(containers.first()) == DataKind::Unknown)
        return tableInJson(json[containers.first()], choice, path);
    if (tables.size() > 1) {
        throw Error(ErrorKind::InvalidData, path,
                    Message::tr("It holds several tables: %1.").arg(tables.mid(0, 5).join(u", ")),
                    Message::tr("Save one list with a record for each sample."));
    }
    return tableOfJsonMap(object);
}

} // namespace ql
