#pragma once

#include "core/base/json_field.h"
#include "core/base/notice.h"
#include "core/scheme/setting_names.h"

#include <QJsonObject>

#include <limits>
#include <map>

namespace ql {

template <> inline constexpr std::array enumNames<Severity>{"information", "warning", "failure"};

/// Lets one list of a type's fields both write and read it, so that the two cannot drift apart:
///
///     void linkFields(JsonLink& link, Timing& timing) { link("median_ms", timing.medianMs); … }
///
/// A field that is missing or null keeps its default; one of the wrong type is an Error.
class JsonLink {
public:
    /// Writes numbers with this many significant digits.
    explicit JsonLink(int digits = allDigits)
        : m_digits(digits)
    {
    }
    /// Reads.
    explicit JsonLink(JsonField from)
        : m_from(std::move(from))
    {
    }

    static constexpr int allDigits = 17;

    bool reads() const { return m_from.has_value(); }
    const QJsonObject& written() const { return m_written; }

    template <typename T> void operator()(const char* key, T& value) { (*this)(key, value, m_digits); }
    template <typename T> void operator()(const char* key, T& value, int digits)
    {
        if (m_from)
            read((*m_from)[QString::fromLatin1(key)], value);
        else
            m_written[QLatin1StringView(key)] = JsonLink(digits).write(value);
    }
    /// As operator(), but nothing is written where the value is absent or empty.
    template <typename T> void unlessEmpty(const char* key, T& value, int digits = 0)
    {
        (*this)(key, value, digits > 0 ? digits : m_digits);
        const QJsonValue json = m_written.value(QLatin1StringView(key));
        if (json.isNull() || json == QJsonArray() || json == QJsonValue(QString()))
            m_written.remove(QLatin1StringView(key));
    }
    /// A figure that follows from others: written for scripts, and never read.
    template <typename T> void derived(const char* key, T value)
    {
        if (!m_from)
            (*this)(key, value);
    }
    /// Fields that stand together in an object of their own.
    template <typename Fields> void group(const char* key, const Fields& fields)
    {
        JsonLink inner = m_from ? JsonLink((*m_from)[QString::fromLatin1(key)]) : JsonLink(m_digits);
        if (!m_from || inner.m_from->isPresent())
            fields(inner);
        m_written[QLatin1StringView(key)] = inner.m_written;
    }

    template <typename T> QJsonValue write(T& value) const;
    template <typename T> static void read(const JsonField& json, T& value);

private:
    template <typename T> QJsonValue writeEach(T& values) const
    {
        QJsonArray array;
        for (auto& value : values)
            array.append(write(value));
        return array;
    }
    QJsonValue writeNumber(double value) const;

    std::optional<JsonField> m_from;
    QJsonObject m_written;
    int m_digits = allDigits;
};

/// For types with a form of their own.
QJsonValue linkedJson(const Message& message);
QJsonValue linkedJson(DataType type);
QJsonValue linkedJson(const Rule& rule);
void readLinked(const JsonField& json, Message& message);
void readLinked(const JsonField& json, DataType& type);
void readLinked(const JsonField& json, Rule& rule);

/// Types that come in thousands are written as a row of numbers, which linkRow() lists.
inline auto linkRow(Range& range)
{
    return std::tie(range.low, range.high);
}

void linkFields(JsonLink& link, Notice& notice);

template <typename T> QJsonValue JsonLink::write(T& value) const
{
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, QString>) {
        return value;
    } else if constexpr (std::is_same_v<T, std::string>) {
        return toQString(value);
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        return writeNumber(value);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? write(*value) : QJsonValue();
    } else if constexpr (requires { readLinked(std::declval<JsonField>(), value); }) {
        return linkedJson(value);
    } else if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (requires { typename T::mapped_type; }) {
        QJsonObject object;
        for (auto& [key, item] : value)
            object[toQString(key)] = write(item);
        return object;
    } else if constexpr (std::ranges::range<T>) {
        return writeEach(value);
    } else if constexpr (requires { linkRow(value); }) {
        return std::apply([&](auto&... items) { return QJsonArray{write(items)...}; }, linkRow(value));
    } else {
        JsonLink inner(m_digits);
        linkFields(inner, value);
        return inner.m_written;
    }
}

template <typename T> void JsonLink::read(const JsonField& json, T& value)
{
    if (!json.isPresent())
        return;
    if constexpr (std::is_same_v<T, bool>) {
        value = json.boolean();
    } else if constexpr (std::is_same_v<T, QString>) {
        value = json.text();
    } else if constexpr (std::is_same_v<T, std::string>) {
        value = json.text().toStdString();
    } else if constexpr (std::is_integral_v<T>) {
        constexpr std::int64_t largest = sizeof(T) < 8 ? std::numeric_limits<std::int32_t>::max() : (1LL << 62);
        value = static_cast<T>(json.integer(std::is_signed_v<T> ? -largest - 1 : 0, largest));
    } else if constexpr (std::is_floating_point_v<T>) {
        value = static_cast<T>(json.number(std::numeric_limits<T>::lowest(), std::numeric_limits<T>::max()));
    } else if constexpr (requires { value.has_value(); }) {
        value = typename T::value_type{};
        read(json, *value);
    } else if constexpr (requires { readLinked(json, value); }) {
        readLinked(json, value);
    } else if constexpr (std::is_enum_v<T>) {
        value = json.choice<T>();
    } else if constexpr (requires { typename T::mapped_type; }) {
        for (const QString& key : json.keys())
            read(json[key], value[key.toStdString()]);
    } else if constexpr (std::ranges::range<T>) {
        for (const JsonField& item : json.items())
            read(item, value.emplace_back());
    } else if constexpr (requires { linkRow(value); }) {
        const std::vector<JsonField> items = json.items();
        constexpr size_t length = std::tuple_size_v<decltype(linkRow(value))>;
        if (items.size() != length)
            json.refuse(Message::tr("a list of %1 numbers").arg(length));
        auto item = items.begin();
        std::apply([&](auto&... parts) { (read(*item++, parts), ...); }, linkRow(value));
    } else {
        JsonLink inner(json);
        linkFields(inner, value);
    }
}

struct ErrorFigures;
void linkFields(JsonLink& link, ErrorFigures& error);

} // namespace ql
