#include "core/data/labels/printed_class_names.h"

#include "core/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace ql {
namespace {

struct PrintedValue {
    QString text;
    bool quoted = false;
};

/// Python's escapes are JSON's, but for the quotes.
QString withoutEscapes(QString text)
{
    if (!text.contains(u'\\'))
        return text;
    text.replace("\\'"_L1, "'"_L1);
    return QJsonDocument::fromJson("[\"" + text.toUtf8() + "\"]")[0].toString(text);
}

/// The strings and whole numbers, without the brackets and calls such as np.int64() around them.
QList<PrintedValue> printedValuesIn(const QString& text)
{
    static const QRegularExpression pattern(
        uR"re(dtype=[^,)]*|#[^\n]*|'((?:[^'\\\n]|\\.)*+)'|"((?:[^"\\\n]|\\.)*+)"|(?<![\w.])(-?\d+)(?![\w.]))re"_s);
    QList<PrintedValue> values;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        if (const int group = match.lastCapturedIndex(); group > 0)
            values << PrintedValue{withoutEscapes(match.captured(group)), group < 3};
    }
    return values;
}

Table tableOfNames(const QStringList& names)
{
    Table table{.titles = {u"name"_s}};
    for (const QString& name : names)
        table.rows << TableRow{{name.trimmed()}};
    return table;
}

Table tableOfPrintedValues(const QList<PrintedValue>& values)
{
    if (std::ranges::all_of(values, [&](const PrintedValue& value) { return value.quoted == values.first().quoted; })) {
        QStringList names;
        for (const PrintedValue& value : values)
            names << value.text;
        return tableOfNames(names);
    }
    Table table{.titles = {u"name"_s, u"id"_s}};
    const bool namesFirst = values.first().quoted;
    for (const PrintedValue& value : values) {
        if (value.quoted == namesFirst)
            table.rows << TableRow{{QString(), QString()}};
        QString& cell = table.rows.last().cells[value.quoted ? 0 : 1];
        cell += cell.isEmpty() ? value.text : u' ' + value.text;
    }
    return table;
}

/// {0: cat, 1: dog}, {'0': 'cat'} and [cat, dog], whose entries commas or lines separate.
Table tableOfEntries(const QStringList& entries)
{
    static const QRegularExpression pattern(
        uR"(^\s*(?:-\s+)?(?:['"]?(\d+)['"]?\s*:\s+)?(['"]?)(.*?)\2(?:\s+#.*)?\s*$)"_s);
    Table table{.titles = {u"name"_s}};
    for (const QString& entry : entries) {
        const QRegularExpressionMatch match = pattern.match(entry);
        if (match.captured(3).isEmpty() || entry.trimmed().startsWith(u'#'))
            continue;
        table.rows << TableRow{{match.captured(3), match.captured(1)}};
        if (!match.captured(1).isEmpty())
            table.titles = {u"name"_s, u"id"_s};
    }
    return table;
}

std::optional<Table> tableInBrackets(const QString& text)
{
    // Also "CLASSES = (…)", "array([…])" and "dict_keys([…])".
    static const QRegularExpression opening(
        uR"(\A(?:#[^\n]*\s+)*+(?:[\w.]+\s*[=:]\s*)?(?:[\w.]+(?=\([\[{]))?[\[{(])"_s);
    static const QRegularExpression closing(uR"([\]})][;,]?\z)"_s);
    static const QRegularExpression bracket(uR"([\[\]{}()])"_s);
    static const QRegularExpression quotedEntry(uR"([\[{(,:]\s*[ub]?['"])"_s);
    static const QRegularExpression quotedNumberKey(uR"(\A\s*['"]\d+['"]\s*:\s*[ub]?['"])"_s);
    const QRegularExpressionMatch start = opening.match(text);
    if (!start.hasMatch() || !text.right(2).contains(closing))
        return {};
    const QString inside = text.sliced(start.capturedEnd());
    if (!text.sliced(start.capturedEnd() - 1).contains(quotedEntry)) {
        // "[PAD]" on the first line and "[SEP]" on the last are names.
        const qsizetype end = inside.indexOf(bracket);
        return end == inside.size() - 1
                 ? std::optional(tableOfEntries(inside.first(end).replace(u'\n', u' ').split(u',')))
                 : std::nullopt;
    }
    QList<PrintedValue> values = printedValuesIn(inside);
    for (qsizetype key = 0; inside.contains(quotedNumberKey) && key < values.size(); key += 2)
        values[key].quoted = false;
    return tableOfPrintedValues(values);
}

/// What stands under the key "names", up to the next key.
std::optional<QString> namesInYaml(const QString& text)
{
    static const QRegularExpression key(uR"(^names\s*:[ \t]*(?:#.*)?)"_s, QRegularExpression::MultilineOption);
    static const QRegularExpression nextKey(uR"(\n[A-Za-z_]\w*\s*:)"_s);
    const QRegularExpressionMatch start = key.match(text);
    if (!start.hasMatch())
        return {};
    const QString rest = text.sliced(start.capturedEnd());
    return rest.left(rest.indexOf(nextKey)).trimmed();
}

/// Whether the names are rather what their numbers count.
bool areUnits(const Table& table)
{
    const auto singular = [](const QString& name) { return name.endsWith(u's') ? name.chopped(1) : name; };
    QStringList names;
    QStringList firstWords;
    for (const TableRow& row : table.rows) {
        names << singular(row[0].toLower());
        firstWords << singular(row[0].toLower().section(u' ', 0, 0));
    }
    // Languages have up to three plural forms.
    return 3 * distinctCount(names) <= 2 * names.size()
        || (table.rows.first()[1] == u"1" && distinctCount(firstWords) == 1);
}

std::optional<Table> linesMatching(const QStringList& lines, const QRegularExpression& pattern)
{
    Table table{.titles = {u"name"_s, u"id"_s}};
    bool marked = true;
    for (const QString& line : lines) {
        const QRegularExpressionMatch match = pattern.match(line);
        if (!match.hasMatch())
            return {};
        table.rows << TableRow{{match.captured(u"name"), match.captured(u"id")}};
        marked = marked && !match.captured(u"mark").trimmed().isEmpty();
    }
    return countsUpInAnyOrder(table.column(1)) && (marked || !areUnits(table)) ? std::optional(table) : std::nullopt;
}

} // namespace

std::optional<Table> numberedLines(const QStringList& lines)
{
    static const QRegularExpression numberFirst(
        uR"(^(?<id>\d+)(?<mark>\s*[:=]\s*(?!\d)|[.)]\s+|\s+-\s+|\s+)(?<quote>['"]?)(?<name>.+?)\k<quote>,?$)"_s);
    static const QRegularExpression nameFirst(uR"(^(?<name>.*?[^\d\s:=])(?<mark>\s*[:=]\s*|\s+)(?<id>\d+)$)"_s);
    if (std::optional<Table> table = linesMatching(lines, numberFirst))
        return table;
    // From 1, these could be the sizes of the classes.
    const std::optional<Table> table = linesMatching(lines, nameFirst);
    return table && table->column(1).contains(u"0") ? table : std::nullopt;
}

std::optional<Table> printedNames(const QString& text)
{
    if (const std::optional<QString> yaml = namesInYaml(text)) {
        const bool inBrackets = yaml->startsWith(u'[') || yaml->startsWith(u'{');
        const qsizetype end = yaml->lastIndexOf(yaml->startsWith(u'[') ? u']' : u'}');
        return inBrackets ? tableInBrackets(yaml->first(end + 1)) : tableOfEntries(yaml->split(u'\n'));
    }
    // The inside of a list, copied from a program.
    static const QRegularExpression quotedNames(uR"(\A(?:\s*+'(?:[^'\\\n]|\\.)*+'[ \t]*+(?:,|\n|\z))++\z)"_s);
    const QString trimmed = text.trimmed();
    return trimmed.contains(quotedNames) ? tableOfPrintedValues(printedValuesIn(trimmed)) : tableInBrackets(trimmed);
}

} // namespace ql
