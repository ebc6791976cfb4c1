#include "core/base/json_field.h"

#include <QJsonDocument>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ql {
namespace {

constexpr qsizetype longestQuotation = 60;

qsizetype editDistance(const QString& one, const QString& other)
{
    std::vector<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : one) {
        qsizetype diagonal = row[0]++;
        for (qsizetype at = 1; at <= other.size(); ++at) {
            const qsizetype replaced = diagonal + (letter == other[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({row[at] + 1, row[at - 1] + 1, replaced}));
        }
    }
    return row.back();
}

QString quoteJsonValue(const QJsonValue& value)
{
    const QString list = QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact));
    const QString text = list.sliced(1, list.size() - 2);
    return text.size() > longestQuotation ? text.first(longestQuotation) + u'…' : text;
}

} // namespace

Message suggestWord(const QString& word, const QStringList& known)
{
    const QString lower = word.left(longestQuotation).toLower();
    const auto distance = [&](const QString& candidate) { return editDistance(lower, candidate.toLower()); };
    const auto closest = std::ranges::min_element(known, {}, distance);
    if (closest != known.end() && distance(*closest) <= (lower.size() + 1) / 3)
        return Message::tr("Did you mean “%1”?").arg(*closest);
    return Message::tr("The choices are: %1.").arg(known.join(", "_L1));
}

JsonField::JsonField(QJsonValue value, QString file, ErrorKind kind)
    : m_value(std::move(value))
    , m_file(std::move(file))
    , m_kind(kind)
{
}

JsonField::JsonField(QJsonValue value, std::vector<Message>& mistakes)
    : m_value(std::move(value))
    , m_mistakes(&mistakes)
{
}

JsonField JsonField::child(QJsonValue value, const QString& step) const
{
    JsonField inner = *this;
    inner.m_value = std::move(value);
    inner.m_place += step;
    return inner;
}

JsonField JsonField::operator[](QAnyStringView key) const
{
    // Where reading goes on, this would be said again for each key.
    if (!m_mistakes && isPresent() && !m_value.isObject())
        refuse(Message::tr("an object in braces"));
    const QString name = key.toString();
    return child(m_value[name], m_place.isEmpty() ? name : u'.' + name);
}

JsonField JsonField::required(QAnyStringView key) const
{
    JsonField found = (*this)[key];
    if (!found.isPresent())
        found.complain(Message::tr("It is missing."));
    return found;
}

QStringList JsonField::keys() const
{
    if (!m_value.isUndefined() && !m_value.isObject())
        refuse(Message::tr("an object in braces"));
    return m_value.toObject().keys();
}

std::vector<JsonField> JsonField::items() const
{
    if (!m_value.isUndefined() && !m_value.isArray())
        refuse(Message::tr("a list in square brackets"));
    std::vector<JsonField> items;
    const QJsonArray array = m_value.toArray();
    for (const QJsonValue item : array)
        items.push_back(child(item, u"[%1]"_s.arg(items.size())));
    return items;
}

std::vector<JsonField> JsonField::oneOrMore() const
{
    return m_value.isUndefined() || m_value.isArray() ? items() : std::vector{*this};
}

bool JsonField::isObjectWith(const QStringList& known) const
{
    for (const QString& key : keys()) {
        if (!known.contains(key) && (hasSchema() || (key != "$schema"_L1 && key != "comment"_L1)))
            (*this)[key].complain(Message::tr("There is no such key."), suggestWord(key, known));
    }
    return m_value.isObject();
}

bool JsonField::boolean() const
{
    if (!m_value.isBool())
        refuse(Message::tr("true or false, without quotes"));
    return m_value.toBool();
}

QString JsonField::text() const
{
    if (!m_value.isString())
        refuse(Message::tr("text in double quotes"));
    return m_value.toString();
}

double JsonField::number(double low, double high) const
{
    const double number = m_value.toDouble();
    if (!m_value.isDouble())
        refuse(Message::tr("a number, without quotes"));
    else if (number < low || number > high)
        refuse(Message::tr("a number from %1 to %2").arg(QString::number(low)).arg(QString::number(high)));
    return number;
}

std::int64_t JsonField::integer(std::int64_t low, std::int64_t high) const
{
    const double number = m_value.toDouble();
    if (m_value.isDouble() && number == std::floor(number) && number >= double(low) && number <= double(high))
        return static_cast<std::int64_t>(number);
    refuse(Message::tr("a whole number from %1 to %2").arg(QString::number(low)).arg(QString::number(high)));
    return low;
}

std::optional<qsizetype> JsonField::choice(const QStringList& words) const
{
    const QString word = m_value.toString();
    if (const qsizetype index = words.indexOf(hasSchema() ? word : word.toLower().replace(u'-', u'_')); index >= 0)
        return index;
    if (hasSchema() && m_value.isString())
        complain(Message::tr("“%1” is not one of: %2.").arg(word).arg(words.join(", "_L1)));
    else
        refuse(Message::tr("one of: %1").arg(words.join(", "_L1)));
    return {};
}

void JsonField::refuse(const Message& expected) const
{
    if (m_mistakes)
        complain(Message::tr("It must be %1.").arg(expected));
    else if (m_value.isUndefined())
        complain(Message::tr("The value is missing. It must be %1.").arg(expected));
    else
        complain(Message::tr("The value is %1, but must be %2.").arg(quoteJsonValue(m_value)).arg(expected));
}

void JsonField::complain(const Message& cause, const Message& remedy) const
{
    const Message placed = m_place.isEmpty() ? cause : Message::tr("At %1: %2").arg(m_place).arg(cause);
    if (!m_mistakes)
        throw Error(m_kind, m_file, placed, remedy.isEmpty() ? Message::tr("Correct it there.") : remedy);
    m_mistakes->push_back(remedy.isEmpty() ? placed : Message::tr("%1 %2").arg(placed).arg(remedy));
}

} // namespace ql
