#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

#include <cstdint>

namespace ql {

/// Distances in logical pixels. Panels have a margin of `normal`.
namespace spacing {
inline constexpr int tight = 4;
inline constexpr int normal = 8;
inline constexpr int wide = 16;
} // namespace spacing

/// What a colour means. Each is readable as text on the window and on the base, in light and in dark. Never let
/// colour alone carry a meaning.
enum class Tone : std::uint8_t {
    Accent,
    Success,
    Warning,
    Failure,
    /// Captions and hints.
    Muted,
    /// Hairlines and frames; not for text.
    Border,
};

/// Widgets that paint with these read them again on QEvent::PaletteChange.
bool isDark(const QPalette& palette);
QColor toneColour(Tone tone, const QPalette& palette);
/// A faint wash of the tone over the base, to put text on.
QColor toneBackground(Tone tone, const QPalette& palette);
/// `share` of `to`, and the rest of `from`.
QColor blendColours(const QColor& from, const QColor& to, double share);

/// The application's palettes. Reports and exported pictures use the light one whatever the window shows.
QPalette lightPalette();
QPalette darkPalette();

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);

} // namespace ql
