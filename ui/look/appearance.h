#pragma once

#include "core/base/enum_names.h"

#include <QObject>

namespace ql {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };
template <> inline constexpr std::array enumNames<ThemeChoice>{"system", "light", "dark"};

/// Gives the application its style and palette: light or dark as the user chose, or else as the system is.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance();

    ThemeChoice choice() const { return m_choice; }
    void choose(ThemeChoice choice);
    /// Listens to the desktop from here on. Until then, the palette that the application started with decides.
    void followSystem();

private:
    void apply() const;

    ThemeChoice m_choice;
    bool m_systemIsDark;
};

} // namespace ql
