#include "core/analysis/json_link.h"

#include "core/parity/error_sums.h"
#include "core/recipe/recipe_parts.h"

#include <cmath>

namespace ql {

QJsonValue JsonLink::writeNumber(double value) const
{
    if (!std::isfinite(value))
        return {};
    return m_digits >= allDigits ? value : QByteArray::number(value, 'e', m_digits - 1).toDouble();
}

QJsonValue linkedJson(const Message& message)
{
    return message.isEmpty() ? QJsonValue() : message.toJson();
}

void readLinked(const JsonField& json, Message& message)
{
    message = Message::fromJson(json.value());
}

QJsonValue linkedJson(DataType type)
{
    return toQString(typeName(type));
}

void readLinked(const JsonField& json, DataType& type)
{
    type = typeFromName(json.text().toStdString()).value_or(DataType::Undefined);
}

QJsonValue linkedJson(const Rule& rule)
{
    return ruleToJson(rule);
}

void readLinked(const JsonField& json, Rule& rule)
{
    rule = ruleFromJson(json);
}

void linkFields(JsonLink& link, Notice& notice)
{
    link("kind", notice.kind);
    link("severity", notice.severity);
    link("message", notice.message);
    link.unlessEmpty("nodes", notice.nodes);
}

void linkFields(JsonLink& link, ErrorFigures& error)
{
    link("sqnr_db", error.sqnrDb);
    link("cosine", error.cosine, JsonLink::allDigits);
    link("max_abs_error", error.maxAbsError);
    link("mean_abs_error", error.meanAbsError);
}

} // namespace ql
