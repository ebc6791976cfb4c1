#pragma once

#include "core/base/json_field.h"

#include <ranges>
#include <tuple>

namespace ql {

inline constexpr int allDigits = 17;

/// Numbers get `digits` significant digits. What is absent or not finite becomes null.
template <typename T> QJsonValue writeLinked(T& value, int digits = allDigits);
/// `bounds` hold for every number in it that is no named field.
template <typename T> void readLinked(const JsonField& json, T& value, Bounds bounds = {});

/// Lets one list of a type's fields both write and read it, so that the two cannot drift apart:
///
///     void linkFields(JsonLink& link, Timing& timing) { link("median_ms", timing.medianMs); … }
///
/// A field that is missing or null keeps its default; one of the wrong type is an Error. Types that come in thousands
/// are written as a row of numbers instead, which a linkRow() ties together.
class JsonLink {
public:
    /// Writes numbers with this many significant digits.
    explicit JsonLink(int digits = allDigits);
    /// Reads.
    explicit JsonLink(JsonField from);

    /// Absent while writing.
    const std::optional<JsonField>& source() const { return m_from; }
    const QJsonObject& written() const { return m_written; }

    /// For a value with a form of its own: writes `json`, or returns the field where there is one to read.
    std::optional<JsonField> custom(QAnyStringView key, const QJsonValue& json);

    template <typename T> void operator()(QAnyStringView key, T& value, Bounds bounds = {})
    {
        (*this)(key, value, m_digits, bounds);
    }
    template <typename T> void operator()(QAnyStringView key, T& value, int digits, Bounds bounds = {})
    {
        if (const auto field = custom(key, m_from ? QJsonValue() : writeLinked(value, digits)))
            readLinked(*field, value, bounds);
    }
    /// As operator(), but nothing is written where the value is absent or empty.
    template <typename T> void unlessEmpty(QAnyStringView key, T& value, int digits = 0)
    {
        (*this)(key, value, digits > 0 ? digits : m_digits);
        dropIfEmpty(key.toString());
    }
    /// A figure that follows from others: written for scripts, and never read.
    template <typename T> void derived(QAnyStringView key, T value) { custom(key, writeLinked(value, m_digits)); }
    /// Fields that stand together in an object of their own.
    template <typename Fields> void group(QAnyStringView key, const Fields& fields)
    {
        JsonLink inner(m_digits);
        if (!m_from)
            fields(inner);
        if (const auto field = custom(key, inner.m_written))
            fields(inner = JsonLink(*field));
    }

    /// Ends a list of fields that people edit: any other key is refused, and nothing absent or empty is written.
    void endSettings();
    /// Refuses what was read under `key` unless `holds`. `expected` continues "must be".
    void require(bool holds, QAnyStringView key, const Message& expected) const;

private:
    void dropIfEmpty(const QString& key);

    std::optional<JsonField> m_from;
    QStringList m_keys;
    QJsonObject m_written;
    int m_digits = allDigits;
};

QJsonValue roundedJson(double number, int digits);

template <typename T> QJsonValue writeLinked(T& value, [[maybe_unused]] int digits)
{
    if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, QString>) {
        return value;
    } else if constexpr (std::is_same_v<T, std::string>) {
        return toQString(value);
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<qint64>(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        return roundedJson(value, digits);
    } else if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (std::is_same_v<T, Message>) {
        return value.isEmpty() ? QJsonValue() : value.toJson();
    } else if constexpr (requires { value.has_value(); }) {
        return value ? writeLinked(*value, digits) : QJsonValue();
    } else if constexpr (requires { typename T::mapped_type; }) {
        QJsonObject object;
        for (auto& [key, item] : value)
            object[toQString(key)] = writeLinked(item, digits);
        return object;
    } else if constexpr (std::ranges::range<T>) {
        QJsonArray array;
        for (auto& item : value)
            array.append(writeLinked(item, digits));
        return array;
    } else if constexpr (requires { linkRow(value); }) {
        return std::apply([&](auto&... items) { return QJsonArray{writeLinked(items, digits)...}; }, linkRow(value));
    } else {
        JsonLink link(digits);
        linkFields(link, value);
        return link.written();
    }
}

template <typename T> void readLinked(const JsonField& json, T& value, [[maybe_unused]] Bounds bounds)
{
    if constexpr (std::is_scalar_v<T> || std::is_same_v<T, QString> || std::is_same_v<T, std::string>) {
        if (json.isPresent() || !std::is_floating_point_v<T>)
            value = json.as<T>(bounds);
    } else if constexpr (std::is_same_v<T, Message>) {
        value = Message::fromJson(json.value());
    } else if constexpr (requires { value.has_value(); }) {
        if (json.isPresent())
            readLinked(json, *(value = typename T::value_type{}), bounds);
    } else if constexpr (requires { typename T::mapped_type; }) {
        for (const QString& key : json.keys())
            readLinked(json[key], value[key.toStdString()], bounds);
    } else if constexpr (std::ranges::range<T>) {
        for (const JsonField& item : json.items())
            readLinked(item, value.emplace_back(), bounds);
    } else if constexpr (requires { linkRow(value); }) {
        const std::vector<JsonField> items = json.items();
        constexpr size_t length = std::tuple_size_v<decltype(linkRow(value))>;
        if (items.size() != length)
            return json.refuse(Message::tr("a list of %1 numbers").arg(length));
        auto item = items.begin();
        std::apply([&](auto&... parts) { (readLinked(*item++, parts, bounds), ...); }, linkRow(value));
    } else {
        JsonLink link(json);
        linkFields(link, value);
    }
}

} // namespace ql
