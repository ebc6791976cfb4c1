#pragma once

#include "core/base/enum_names.h"
#include "core/base/message.h"

#include <QJsonValue>

namespace ql {

/// A value in a backend file that knows its place, such as "patterns[2].nodes[0].op". A read that finds the wrong
/// thing notes the mistake and leaves its target alone, so that one pass reports them all. So does a read of an absent
/// value, without the note.
class BackendJson {
public:
    BackendJson(QJsonValue value, QString place, std::vector<Message>& mistakes);

    const QJsonValue& value() const { return m_value; }
    const QString& place() const { return m_place; }
    bool isPresent() const { return !m_value.isUndefined(); }
    BackendJson operator[](const char* key) const { return member(QString::fromLatin1(key)); }
    BackendJson member(const QString& key) const;
    /// Notes its absence.
    BackendJson required(const char* key) const;
    void complain(const Message& cause) const;

    /// Whether it is an object. Each key that is not listed is a mistake.
    bool isObjectWith(const QStringList& keys) const;
    /// The keys of an object whose keys are the user's own.
    QStringList keys() const;
    std::vector<BackendJson> items() const;
    /// A lone value counts as a list of one.
    std::vector<BackendJson> oneOrMore() const;

    bool read(bool& into) const;
    bool read(int& into) const;
    bool read(double& into) const;
    bool read(QString& into) const;
    bool read(std::string& into) const;
    /// The index of its word among `words`.
    std::optional<qsizetype> choice(const QStringList& words) const;

    template <typename Enum>
        requires std::is_enum_v<Enum>
    bool read(Enum& into) const
    {
        const std::optional<qsizetype> index = choice(namesOf<Enum>());
        if (index)
            into = static_cast<Enum>(*index);
        return index.has_value();
    }

    /// null clears what the extended file has set.
    template <typename T> bool read(std::optional<T>& into) const
    {
        T value{};
        if (m_value.isNull())
            into.reset();
        else if (read(value))
            into = value;
        return isPresent() && into.has_value();
    }

private:
    bool expect(bool isRight, const Message& otherwise) const;

    QJsonValue m_value;
    QString m_place;
    std::vector<Message>* m_mistakes;
};

} // namespace ql
