#pragma once

#include "core/base/enum_names.h"
#include "core/base/error.h"

#include <map>

namespace ql {

struct Flag {
    /// Without the hyphens.
    QString name;
    /// Such as "FILE"; empty for a switch.
    QString value;
    Message help;
    bool repeats = false;
};

/// A parsed command line. Every mistake throws an Error of kind Usage.
class Arguments {
public:
    /// `words` follow the subcommand's name.
    Arguments(const QStringList& words, const std::vector<Flag>& flags);

    const QStringList& operands() const { return m_operands; }
    bool has(QStringView flag) const;
    [[nodiscard]] Arguments without(const QString& flag) const;
    QStringList values(QStringView flag) const;
    /// Empty where the flag is absent.
    QString value(QStringView flag) const;
    QString required(QStringView flag) const;
    /// Made absolute; empty where the flag is absent.
    QString path(QStringView flag) const;
    std::optional<double> number(QStringView flag, double low, double high) const;
    std::optional<int> integer(QStringView flag, int low, int high) const;

    template <typename Enum> std::optional<Enum> choice(QStringView flag) const
    {
        const std::optional<Enum> chosen = enumFromName<Enum>(value(flag));
        if (has(flag) && !chosen)
            refuseChoice(flag, namesOf<Enum>());
        return chosen;
    }
    [[noreturn]] void refuseChoice(QStringView flag, const QStringList& choices) const;

private:
    QStringList m_operands;
    std::map<QString, QStringList, std::less<>> m_values;
};

Error usageError(const Message& cause, const Message& remedy = {});
QString absolutePath(const QString& path);

} // namespace ql
