#include "ui/look/appearance.h"

#include "ui/common/preferences.h"
#include "ui/draw/theme.h"
#include "ui/look/flat_style.h"
#include "ui/look/system_scheme.h"

#include <QApplication>
#include <QToolTip>

namespace ql {

Appearance::Appearance()
    : m_choice(enumFromName<ThemeChoice>(readPreference(Preference::Theme).toString()).value_or(ThemeChoice::System))
    , m_systemIsDark(isDark(QApplication::palette()))
{
    QApplication::setStyle(new FlatStyle);
    apply();
}

void Appearance::choose(ThemeChoice choice)
{
    m_choice = choice;
    writePreference(Preference::Theme, nameOf(choice));
    apply();
}

void Appearance::followSystem()
{
    watchSystemScheme(this, [this, atStart = m_systemIsDark, first = true](std::optional<bool> dark) mutable {
        // GNOME says "no preference" when the user goes back to light.
        m_systemIsDark = dark.value_or(first && atStart);
        first = false;
        apply();
    });
}

void Appearance::apply() const
{
    const bool dark = m_choice == ThemeChoice::System ? m_systemIsDark : m_choice == ThemeChoice::Dark;
    const QPalette palette = dark ? darkPalette() : lightPalette();
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace ql
