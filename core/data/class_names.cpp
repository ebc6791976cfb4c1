#include "core/data/class_names.h"

#include "core/base/json_file.h"
#include "core/data/data_limits.h"
#include "core/data/table.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <map>

namespace ql {
namespace {

using NamesByNumber = std::map<int, QString>;

constexpr QStringView classNameTitles = u"name classname labelname displayname label class category description "
                                        u"names classnames labels classes";
constexpr int severalClasses = -1;

QString comparableName(QString name)
{
    return name.replace(u'_', u' ')
        .replace(u'-', u' ')
        .simplified()
        .normalized(QString::NormalizationForm_C)
        .toCaseFolded();
}

/// Empty unless the numbers run from 0 or 1 without a gap.
QStringList inOrderOfNumber(const NamesByNumber& names)
{
    if (names.empty() || (names.begin()->first != 0 && names.begin()->first != 1)
        || names.rbegin()->first - names.begin()->first + 1 != std::ssize(names))
        return {};
    QStringList ordered;
    for (const auto& [number, name] : names)
        ordered << name;
    return ordered;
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

QStringList classNamesInJson(const QJsonValue& json)
{
    for (const QStringView key : {u"id2label", u"names", u"classes", u"labels", u"categories"}) {
        if (json[key].isArray() || json[key].isObject())
            return classNamesInJson(json[key]);
    }
    NamesByNumber names;
    int position = 0;
    for (const QJsonValue entry : json.toArray())
        names[entry[u"id"].toInt(position++)] = classNameInJson(entry);
    const QJsonObject object = json.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (entry.value().isDouble())
            names[entry.value().toInt()] = entry.key();
        else if (const std::optional<int> number = wholeNumberIn(entry.key()))
            names[*number] = classNameInJson(entry.value());
    }
    return std::ssize(names) < object.size() ? QStringList() : inOrderOfNumber(names);
}

/// Lines such as "0 tench", "0: tench" and those of a printed Python dictionary.
QStringList namesOnNumberedLines(const TextTable& lines)
{
    static const QRegularExpression pattern(uR"(^\{?\s*(\d+)(?:\s*[:=,;\t]\s*|\s+)(['"]?)(.+?)\2,?\}?$)"_s);
    NamesByNumber names;
    for (const QStringList& line : lines) {
        if (const QRegularExpressionMatch match = pattern.match(line.first()); match.hasMatch())
            names[match.captured(1).toInt()] = match.captured(3);
    }
    return 2 * std::ssize(names) > lines.size() ? inOrderOfNumber(names) : QStringList();
}

QStringList namesInTable(const TextTable& table)
{
    const qsizetype width = commonWidth(table);
    const auto first = std::ranges::find(table, width, &QStringList::size);
    if (width < 2)
        return {};
    qsizetype titled = columnTitled(*first, classNameTitles);
    for (qsizetype numbers = 0; numbers < width; ++numbers) {
        const qsizetype column = titled >= 0 && titled != numbers ? titled : qsizetype{numbers == 0};
        NamesByNumber names;
        for (const QStringList& row : table) {
            if (const std::optional<int> number = wholeNumberIn(row.value(numbers)); number && row.size() > 1)
                names[*number] = row.value(column);
        }
        if (QStringList ordered = inOrderOfNumber(names); 2 * ordered.size() > table.size())
            return ordered;
    }
    QStringList names;
    for (auto row = first + 1; titled >= 0 && row != table.end(); ++row)
        names << row->value(titled);
    return names;
}

QStringList classNamesInText(const QString& text)
{
    if (QStringList names = namesInTable(parseTable(text)); !names.isEmpty())
        return names;
    const TextTable lines = splitTable(text, u'\n');
    if (QStringList names = namesOnNumberedLines(lines); !names.isEmpty())
        return names;
    if (lines.size() == 1)
        return parseTable(text).value(0);

    QStringList names;
    for (const QStringList& line : lines)
        names << line.first();
    if (columnTitled(names.mid(0, 1), classNameTitles) == 0)
        names.removeFirst();
    return names;
}

} // namespace

QStringList readClassNames(const QString& path)
{
    QStringList names;
    if (path.endsWith(u".json", Qt::CaseInsensitive)) {
        const QJsonDocument json = readJsonFile(path, ErrorKind::InvalidData);
        names = classNamesInJson(json.isArray() ? QJsonValue(json.array()) : QJsonValue(json.object()));
    } else {
        names = classNamesInText(readTextFile(path, ErrorKind::InvalidData, data_limits::textFileBytes));
    }
    if (names.isEmpty()) {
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
