#pragma once

#include "core/base/enum_names.h"
#include "core/base/error.h"

#include <QJsonArray>

namespace ql {

/// A value in a JSON file that people edit. It knows its place, such as "rules[2].method", and each accessor throws
/// an Error with that place where the value is not what it should be.
class JsonField {
public:
    /// The top of `file`. Mistakes get the ErrorKind `kind`.
    JsonField(QJsonValue value, QString file, ErrorKind kind);

    const QJsonValue& value() const { return m_value; }
    /// False where the key is missing or null.
    bool isPresent() const { return !m_value.isUndefined() && !m_value.isNull(); }

    JsonField operator[](const QString& key) const;
    QStringList keys() const;
    std::vector<JsonField> items() const;
    /// "$schema" and "comment" are always allowed.
    void allowOnlyKeys(const QStringList& known) const;

    bool boolean() const;
    QString text() const;
    double number(double low, double high) const;
    std::int64_t integer(std::int64_t low, std::int64_t high) const;
    template <typename Enum> Enum choice() const
    {
        const std::optional<Enum> chosen = enumFromName<Enum>(m_value.toString());
        if (!chosen)
            refuseChoice(namesOf<Enum>());
        return *chosen;
    }

    /// `expected` continues "…, but must be": "a list of two numbers".
    [[noreturn]] void refuse(const Message& expected) const;
    [[noreturn]] void refuseChoice(const QStringList& choices) const;
    [[noreturn]] void fail(const Message& cause, const Message& remedy = {}) const;

private:
    JsonField child(QJsonValue value, const QString& step) const;

    QJsonValue m_value;
    QString m_file;
    ErrorKind m_kind;
    QString m_place;
};

/// "Did you mean …?" where one of `known` is close to `word`, and otherwise a list of them.
Message suggestWord(const QString& word, const QStringList& known);

} // namespace ql
