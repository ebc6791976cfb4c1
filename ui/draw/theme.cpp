#include "ui/draw/theme.h"

namespace ql {
namespace {

struct PaletteColours {
    QColor window;
    QColor base;
    QColor button;
    QColor text;
    QColor muted;
    QColor border;
    QColor highlight;
    QColor link;
};

QPalette paletteFrom(const PaletteColours& colours)
{
    QPalette palette(colours.button, colours.window);
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, blendColours(colours.base, colours.text, 0.035));
    palette.setColor(QPalette::ToolTipBase, colours.base);
    palette.setColor(QPalette::ToolTipText, colours.text);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Mid, colours.border);
    palette.setColor(QPalette::Highlight, colours.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.link);
    palette.setColor(QPalette::LinkVisited, colours.link);

    const QColor disabled = blendColours(colours.window, colours.text, 0.42);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, disabled);
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, colours.window);
    palette.setColor(QPalette::Disabled, QPalette::Highlight, disabled);
    // Fusion etches disabled text with this colour.
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    return palette;
}

} // namespace

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor toneColour(Tone tone, const QPalette& palette)
{
    const auto either = [&](QRgb onLight, QRgb onDark) { return QColor(isDark(palette) ? onDark : onLight); };
    switch (tone) {
    case Tone::Accent:
        return either(0x1c62c9, 0x72adff);
    case Tone::Success:
        return either(0x08765a, 0x45cfa4);
    case Tone::Warning:
        return either(0x946000, 0xf0b849);
    case Tone::Failure:
        return either(0xbf3618, 0xff8a70);
    case Tone::Muted:
        return either(0x5d6673, 0x9ba3af);
    case Tone::Border:
        return either(0xd5d9df, 0x3d424b);
    }
    return {};
}

QColor toneBackground(Tone tone, const QPalette& palette)
{
    return blendColours(palette.color(QPalette::Active, QPalette::Base), toneColour(tone, palette),
                        isDark(palette) ? 0.16 : 0.1);
}

QColor blendColours(const QColor& from, const QColor& to, double share)
{
    const auto mix = [share](int first, int second) { return qRound(first + (second - first) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QPalette lightPalette()
{
    return paletteFrom({.window = 0xf4f5f7,
                        .base = 0xffffff,
                        .button = 0xf8f9fa,
                        .text = 0x1d2128,
                        .muted = 0x5d6673,
                        .border = 0xd5d9df,
                        .highlight = 0x246bd6,
                        .link = 0x1c62c9});
}

QPalette darkPalette()
{
    return paletteFrom({.window = 0x26292f,
                        .base = 0x1b1d22,
                        .button = 0x32363e,
                        .text = 0xe3e6eb,
                        .muted = 0x9ba3af,
                        .border = 0x3d424b,
                        .highlight = 0x2f6fd0,
                        .link = 0x72adff});
}

QFont scaledFont(QFont font, double factor, QFont::Weight weight)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * factor);
    else
        font.setPixelSize(qRound(font.pixelSize() * factor));
    font.setWeight(weight);
    return font;
}

} // namespace ql
