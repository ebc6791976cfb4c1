#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace ql {

/// An enumeration's words in files and on the command line, in the order of its values. Specialize it:
///
///     template <> inline constexpr std::array enumNames<Mode>{"static", "dynamic", "weights"};
template <typename Enum> inline constexpr std::array<const char*, 0> enumNames{};

template <typename Enum> QString nameOf(Enum value)
{
    static_assert(!enumNames<Enum>.empty(), "enumNames is not specialized for this type");
    return QString::fromLatin1(enumNames<Enum>.at(static_cast<size_t>(value)));
}

template <typename Enum> QStringList namesOf()
{
    QStringList names;
    for (size_t index = 0; index < enumNames<Enum>.size(); ++index)
        names.append(nameOf(static_cast<Enum>(index)));
    return names;
}

/// Letter case is ignored, and a hyphen serves for an underscore.
template <typename Enum> std::optional<Enum> enumFromName(QString name)
{
    const qsizetype index = namesOf<Enum>().indexOf(name.replace(u'-', u'_').toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<Enum>(index));
}

} // namespace ql
