#pragma once

#include "core/base/enum_names.h"
#include "core/base/error.h"

#include <QJsonArray>

#include <algorithm>
#include <limits>

namespace ql {

/// The numbers that a field may hold, as far as its type can.
struct Bounds {
    double low = std::numeric_limits<double>::lowest();
    double high = std::numeric_limits<double>::max();
};

/// A value in a JSON file that people edit. It knows its place, such as "rules[2].method", and each accessor
/// complains with that place where the value is not what it should be.
class JsonField {
public:
    /// The top of `file`. The first complaint throws an Error of `kind`.
    JsonField(QJsonValue value, QString file, ErrorKind kind);
    /// The top of a file that is held to a schema: null is a value, words are spelled exactly, and there are no
    /// comments. Complaints are added to `mistakes` and reading goes on, so that one pass reports them all.
    JsonField(QJsonValue value, std::vector<Message>& mistakes);

    const QJsonValue& value() const { return m_value; }
    /// False where the key is missing or, without a schema, null.
    bool isPresent() const { return !m_value.isUndefined() && (hasSchema() || !m_value.isNull()); }

    JsonField operator[](QAnyStringView key) const;
    /// Complains of its absence.
    JsonField required(QAnyStringView key) const;
    /// These three are empty where the key is missing.
    QStringList keys() const;
    std::vector<JsonField> items() const;
    /// A lone value counts as a list of one.
    std::vector<JsonField> oneOrMore() const;
    /// Complains of each key that is not listed, but for "$schema" and "comment" in a file without a schema.
    bool isObjectWith(const QStringList& known) const;

    bool boolean() const;
    QString text() const;
    double number(double low, double high) const;
    std::int64_t integer(std::int64_t low, std::int64_t high) const;
    /// The index of its word.
    std::optional<qsizetype> choice(const QStringList& words) const;
    /// Whichever of those suits T.
    template <typename T> T as(Bounds bounds = {}) const;

    /// False, with `into` left alone, where the value is absent or wrong.
    template <typename T> bool read(T& into) const
    {
        if (!isPresent())
            return false;
        const size_t before = mistakeCount();
        T found = as<T>();
        if (mistakeCount() > before)
            return false;
        into = std::move(found);
        return true;
    }
    /// null clears it.
    template <typename T> bool read(std::optional<T>& into) const
    {
        T found{};
        const bool isSet = !m_value.isNull() && read(found);
        if (isSet || m_value.isNull())
            into = isSet ? std::optional(found) : std::nullopt;
        return isSet;
    }

    /// `expected` continues "must be": "a list of two numbers".
    void refuse(const Message& expected) const;
    void complain(const Message& cause, const Message& remedy = {}) const;

private:
    bool hasSchema() const { return m_mistakes != nullptr; }
    size_t mistakeCount() const { return m_mistakes ? m_mistakes->size() : 0; }
    JsonField child(QJsonValue value, const QString& step) const;

    QJsonValue m_value;
    QString m_place;
    QString m_file;
    ErrorKind m_kind = ErrorKind::Internal;
    std::vector<Message>* m_mistakes = nullptr;
};

template <typename T> T JsonField::as([[maybe_unused]] Bounds bounds) const
{
    using Limits = std::numeric_limits<T>;
    if constexpr (std::is_same_v<T, bool>) {
        return boolean();
    } else if constexpr (std::is_same_v<T, QString>) {
        return text();
    } else if constexpr (std::is_same_v<T, std::string>) {
        return text().toStdString();
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(choice(namesOf<T>()).value_or(0));
    } else if constexpr (std::is_floating_point_v<T>) {
        return static_cast<T>(
            number(std::max<double>(bounds.low, Limits::lowest()), std::min<double>(bounds.high, Limits::max())));
    } else {
        // The largest 64-bit integers do not come back from a double.
        constexpr double widest = 0x1p62;
        return static_cast<T>(integer(std::int64_t(std::max({bounds.low, double(Limits::lowest()), -widest})),
                                      std::int64_t(std::min({bounds.high, double(Limits::max()), widest}))));
    }
}

/// "Did you mean …?" where one of `known` is close to `word`, and otherwise a list of them.
Message suggestWord(const QString& word, const QStringList& known);

} // namespace ql
