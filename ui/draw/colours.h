#pragma once

#include <QColor>

class QPalette;

namespace ql {

/// Colours that stay apart under every common colour blindness, and legible on their own background.
struct PlotColours {
    QColor background;
    QColor text;
    QColor mutedText;
    QColor grid;
    /// Always fp32.
    QColor reference;
    /// Always int8.
    QColor quantized;
    /// A third series.
    QColor accent;
    QColor neutral;
    QColor good;
    QColor warning;
    QColor bad;

    /// Also for paper.
    static PlotColours light();
    static PlotColours dark();
    /// Light or dark, on the palette's own background.
    static PlotColours of(const QPalette& palette);
};

/// The ends of the error colour scale, for its legends.
inline constexpr double errorScaleWorstDb = 5;
inline constexpr double errorScaleBestDb = 45;

/// Pale yellow for little error, through orange, to dark red for much. Lightness alone tells the order.
QColor errorColour(double sqnrDb);
/// Black or white, whichever reads better on `fill`.
QColor textColourOn(const QColor& fill);

} // namespace ql
