#include "core/backend/backend_json.h"

#include <QJsonArray>

#include <limits>

namespace ql {

BackendJson::BackendJson(QJsonValue value, QString place, std::vector<Message>& mistakes)
    : m_value(std::move(value))
    , m_place(std::move(place))
    , m_mistakes(&mistakes)
{
}

BackendJson BackendJson::member(const QString& key) const
{
    return {m_value.toObject().value(key), m_place.isEmpty() ? key : m_place + u'.' + key, *m_mistakes};
}

BackendJson BackendJson::required(const char* key) const
{
    BackendJson found = (*this)[key];
    if (!found.isPresent())
        found.complain(Message::tr("It is missing."));
    return found;
}

void BackendJson::complain(const Message& cause) const
{
    m_mistakes->push_back(Message::tr("At %1: %2").arg(m_place).arg(cause));
}

bool BackendJson::expect(bool isRight, const Message& otherwise) const
{
    if (isPresent() && !isRight)
        complain(otherwise);
    return isRight;
}

bool BackendJson::isObjectWith(const QStringList& keys) const
{
    for (const QString& key : this->keys()) {
        if (!keys.contains(key))
            member(key).complain(Message::tr("There is no such key. The keys here are: %1.").arg(keys.join(u", ")));
    }
    return m_value.isObject();
}

QStringList BackendJson::keys() const
{
    expect(m_value.isObject(), Message::tr("It must be an object in curly brackets."));
    return m_value.toObject().keys();
}

std::vector<BackendJson> BackendJson::items() const
{
    expect(m_value.isArray(), Message::tr("It must be a list in square brackets."));
    const QJsonArray array = m_value.toArray();
    std::vector<BackendJson> items;
    items.reserve(array.size());
    for (qsizetype index = 0; index < array.size(); ++index)
        items.emplace_back(array[index], m_place + u'[' + QString::number(index) + u']', *m_mistakes);
    return items;
}

std::vector<BackendJson> BackendJson::oneOrMore() const
{
    if (isPresent() && !m_value.isArray())
        return {*this};
    expect(!m_value.toArray().isEmpty(), Message::tr("The list is empty."));
    return items();
}

bool BackendJson::read(bool& into) const
{
    into = m_value.toBool(into);
    return expect(m_value.isBool(), Message::tr("It must be true or false."));
}

bool BackendJson::read(int& into) const
{
    constexpr int none = std::numeric_limits<int>::min();
    into = m_value.toInt(into);
    return expect(m_value.toInt(none) != none, Message::tr("It must be a whole number."));
}

bool BackendJson::read(double& into) const
{
    into = m_value.toDouble(into);
    return expect(m_value.isDouble(), Message::tr("It must be a number."));
}

bool BackendJson::read(QString& into) const
{
    into = m_value.toString(into);
    return expect(m_value.isString(), Message::tr("It must be text in double quotes."));
}

bool BackendJson::read(std::string& into) const
{
    QString text;
    if (!read(text))
        return false;
    into = text.toStdString();
    return true;
}

std::optional<qsizetype> BackendJson::choice(const QStringList& words) const
{
    QString word;
    if (!read(word))
        return std::nullopt;
    const qsizetype index = words.indexOf(word);
    if (index >= 0)
        return index;
    complain(Message::tr("“%1” is not one of: %2.").arg(word).arg(words.join(u", ")));
    return std::nullopt;
}

} // namespace ql
