#include "core/base/message.h"

#include "core/base/thread_locale.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QLocale>

#include <algorithm>

namespace ql {

Message Message::tr(const char* source, const char* disambiguation, int count)
{
    Message message;
    message.m_kind = Kind::Translatable;
    message.m_source = source;
    message.m_disambiguation = disambiguation;
    message.m_count = count;
    return message;
}

Message Message::literal(const QString& text)
{
    Message message;
    message.m_source = text.toUtf8();
    return message;
}

Message Message::arg(const Message& value) const
{
    Message filled = *this;
    filled.m_arguments.push_back(value);
    return filled;
}

Message Message::arg(const QString& value) const
{
    Message text = literal(value);
    text.m_kind = Kind::Private;
    return arg(text);
}

Message Message::arg(std::string_view value) const
{
    return arg(literal(toQString(value)));
}

Message Message::arg(double value, char format, int precision) const
{
    Message number;
    number.m_kind = Kind::Number;
    number.m_number = value;
    number.m_format = format;
    number.m_precision = precision;
    return arg(number);
}

Message Message::withoutPrivateText() const
{
    if (m_kind == Kind::Private)
        return literal(u"…"_s);
    Message shareable = *this;
    for (Message& argument : shareable.m_arguments)
        argument = argument.withoutPrivateText();
    return shareable;
}

QString Message::text() const
{
    return render(true, threadLocale());
}

QString Message::english() const
{
    return render(false, QLocale::c());
}

QString Message::render(bool translated, const QLocale& locale) const
{
    if (m_kind == Kind::Literal || m_kind == Kind::Private)
        return QString::fromUtf8(m_source);
    if (m_kind == Kind::Number)
        return locale.toString(m_number, m_format, m_precision);

    QString pattern = QString::fromUtf8(m_source);
    if (translated) {
        pattern =
            QCoreApplication::translate("ql::Message", m_source.constData(), m_disambiguation.constData(), m_count);
    } else if (m_count >= 0) {
        pattern.replace("%n"_L1, QString::number(m_count));
        pattern.replace("(s)"_L1, m_count == 1 ? ""_L1 : "s"_L1);
    }

    // One pass, so that a "%2" inside a model's own name is never taken for a placeholder.
    QString result;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const int number = pattern[at] == u'%' && at + 1 < pattern.size() ? pattern[at + 1].digitValue() : -1;
        if (number >= 1 && static_cast<size_t>(number) <= m_arguments.size()) {
            result += m_arguments[number - 1].render(translated, locale);
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

QJsonObject Message::toJson() const
{
    QJsonObject json{{u"text"_s, english()}};
    if (m_kind == Kind::Number && qIsFinite(m_number)) {
        json[u"number"] = m_number;
        json[u"format"] = QString(QLatin1Char(m_format)) + QString::number(m_precision);
    } else if (m_kind == Kind::Private) {
        json[u"private"] = true;
    } else if (m_kind == Kind::Translatable) {
        json[u"source"] = QString::fromUtf8(m_source);
        if (!m_disambiguation.isEmpty())
            json[u"disambiguation"] = QString::fromUtf8(m_disambiguation);
        if (m_count >= 0)
            json[u"count"] = m_count;
        QJsonArray arguments;
        for (const Message& argument : m_arguments)
            arguments.append(argument.toJson());
        if (!arguments.isEmpty())
            json[u"arguments"] = arguments;
    }
    return json;
}

Message Message::fromJson(const QJsonValue& json)
{
    if (json.isString())
        return literal(json.toString());
    Message message;
    const QString format = json[u"format"].toString();
    if (json[u"number"].isDouble() && !format.isEmpty()) {
        constexpr int mostDigits = 17;
        message.m_kind = Kind::Number;
        message.m_number = json[u"number"].toDouble();
        message.m_format = format.front().toLatin1();
        message.m_precision = std::clamp(format.mid(1).toInt(), 0, mostDigits);
        return message;
    }
    if (!json[u"source"].isString()) {
        message = literal(json[u"text"].toString());
        if (json[u"private"].toBool())
            message.m_kind = Kind::Private;
        return message;
    }
    message.m_kind = Kind::Translatable;
    message.m_source = json[u"source"].toString().toUtf8();
    message.m_disambiguation = json[u"disambiguation"].toString().toUtf8();
    message.m_count = json[u"count"].toInt(-1);
    for (const auto& argument : json[u"arguments"].toArray())
        message.m_arguments.push_back(fromJson(argument));
    return message;
}

} // namespace ql
