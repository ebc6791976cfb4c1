#include "core/base/json_link.h"

#include <cmath>

namespace ql {

JsonLink::JsonLink(int digits)
    : m_digits(digits)
{
}

JsonLink::JsonLink(JsonField from)
    : m_from(std::move(from))
{
    if (!m_from->value().isObject())
        m_from->refuse(Message::tr("an object in braces"));
}

std::optional<JsonField> JsonLink::custom(QAnyStringView key, const QJsonValue& json)
{
    if (!m_from) {
        m_written.insert(key.toString(), json);
        return {};
    }
    m_keys.append(key.toString());
    JsonField field = (*m_from)[m_keys.back()];
    return field.isPresent() ? std::optional(std::move(field)) : std::nullopt;
}

void JsonLink::endSettings()
{
    if (m_from)
        m_from->isObjectWith(m_keys);
    for (const QString& key : m_written.keys())
        dropIfEmpty(key);
}

void JsonLink::require(bool holds, QAnyStringView key, const Message& expected) const
{
    if (m_from && !holds)
        (*m_from)[key].refuse(expected);
}

void JsonLink::dropIfEmpty(const QString& key)
{
    const QJsonValue json = m_written.value(key);
    if (json.isNull() || json == QJsonObject() || json == QJsonArray() || json == QString())
        m_written.remove(key);
}

QJsonValue roundedJson(double number, int digits)
{
    if (!std::isfinite(number))
        return {};
    return digits >= allDigits ? number : QByteArray::number(number, 'e', digits - 1).toDouble();
}

} // namespace ql
