#include "ui/draw/colours.h"

#include "ui/draw/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ql {

// The hues are those of Okabe and Ito's palette, darkened or lightened for contrast.
PlotColours PlotColours::light()
{
    return {.background = Qt::white,
            .text = QRgb{0x1f2430},
            .mutedText = QRgb{0x5c6473},
            .grid = QRgb{0xe6e9ef},
            .reference = QRgb{0x0072b2},
            .quantized = QRgb{0xe08600},
            .accent = QRgb{0xa8508a},
            .neutral = QRgb{0x8b93a3},
            .good = QRgb{0x00795a},
            .warning = QRgb{0x9a5b00},
            .bad = QRgb{0xc0331d}};
}

PlotColours PlotColours::dark()
{
    return {.background = QRgb{0x1b1e24},
            .text = QRgb{0xe6e9ef},
            .mutedText = QRgb{0xa0a8b8},
            .grid = QRgb{0x343944},
            .reference = QRgb{0x56b4e9},
            .quantized = QRgb{0xf5a623},
            .accent = QRgb{0xdb8fbd},
            .neutral = QRgb{0x7d8596},
            .good = QRgb{0x3ecf9e},
            .warning = QRgb{0xf0b84a},
            .bad = QRgb{0xff7b66}};
}

PlotColours PlotColours::of(const QPalette& palette)
{
    const QColor base = palette.color(QPalette::Active, QPalette::Base);
    PlotColours colours = base.lightnessF() < 0.5F ? dark() : light();
    colours.background = base;
    return colours;
}

QColor errorColour(double sqnrDb)
{
    if (std::isnan(sqnrDb))
        return PlotColours::light().neutral;
    constexpr std::array<QRgb, 5> stops{0x8f0a26, 0xdc3b22, 0xf88d3c, 0xfdcf6e, 0xfff5c2};
    const double share = std::clamp((sqnrDb - errorScaleWorstDb) / (errorScaleBestDb - errorScaleWorstDb), 0.0, 1.0);
    const double position = share * (stops.size() - 1);
    const size_t below = std::min(static_cast<size_t>(position), stops.size() - 2);
    return blendColours(stops[below], stops[below + 1], position - static_cast<double>(below));
}

QColor textColourOn(const QColor& fill)
{
    const auto linear = [](float channel) { return std::pow(channel, 2.2); };
    const double luminance =
        0.2126 * linear(fill.redF()) + 0.7152 * linear(fill.greenF()) + 0.0722 * linear(fill.blueF());
    return luminance > 0.2 ? Qt::black : Qt::white;
}

} // namespace ql
