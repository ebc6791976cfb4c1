#pragma once

#include "core/base/text.h"

#include <QByteArray>
#include <QJsonObject>

#include <concepts>
#include <cstdint>
#include <vector>

class QLocale;

namespace ql {

/// A sentence that is translated when it is shown, not when it is made, so that stored reasons and
/// warnings follow a change of language. It is always plain text.
///
///     Message::tr("%1 has %2 inputs.").arg(name).arg(count)
///
/// A QString argument is private: it may be a sample's name or text, or a path, so it is left out of what users pass
/// on. Text that is known to be harmless says so with literal().
class Message {
public:
    Message() = default;

    /// Named like QObject::tr so that lupdate collects the source text.
    static Message tr(const char* source, const char* disambiguation = nullptr, int count = -1);
    /// Text that has no translation and holds nothing of the user's data, such as a library's own error.
    static Message literal(const QString& text);

    [[nodiscard]] Message arg(const Message& value) const;
    /// Private.
    [[nodiscard]] Message arg(const QString& value) const;
    /// A name from the model or the backend, which is not private.
    [[nodiscard]] Message arg(std::string_view value) const;
    /// `format` and `precision` are those of QLocale::toString.
    [[nodiscard]] Message arg(double value, char format = 'g', int precision = 4) const;
    template <std::integral Integer> [[nodiscard]] Message arg(Integer value) const
    {
        return arg(static_cast<double>(value), 'f', 0);
    }

    /// With an ellipsis for each private argument.
    [[nodiscard]] Message withoutPrivateText() const;

    bool isEmpty() const { return m_kind == Kind::Literal && m_source.isEmpty(); }
    /// In the language and number format of the calling thread.
    QString text() const;
    /// For logs and JSON.
    QString english() const;

    /// Holds the English sentence as "text", beside what is needed to translate it again.
    QJsonObject toJson() const;
    static Message fromJson(const QJsonValue& json);

    bool operator==(const Message&) const = default;

private:
    enum class Kind : std::uint8_t { Literal, Private, Translatable, Number };

    QString render(bool translated, const QLocale& locale) const;

    Kind m_kind = Kind::Literal;
    QByteArray m_source;
    QByteArray m_disambiguation;
    int m_count = -1;
    double m_number = 0;
    char m_format = 'g';
    int m_precision = 0;
    std::vector<Message> m_arguments;
};

} // namespace ql
