#include "ui/draw/graph_style.h"

#include "ui/draw/theme.h"

namespace ql {
namespace {

QFont pictureFont(int pixels, QFont::Weight weight)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    font.setKerning(false);
    return font;
}

} // namespace

GraphFonts::GraphFonts()
    : title(pictureFont(12, QFont::DemiBold))
    , small(pictureFont(10, QFont::Normal))
    , smallBold(pictureFont(10, QFont::DemiBold))
{
}

GraphStyle GraphStyle::of(const QPalette& palette)
{
    GraphStyle style;
    style.dark = isDark(palette);
    style.canvas = palette.color(QPalette::Base);
    style.text = palette.color(QPalette::Active, QPalette::Text);
    const auto shade = [&](double share) { return blendColours(style.canvas, style.text, share); };
    style.card = style.dark ? shade(0.07) : style.canvas;
    style.border = shade(0.3);
    style.muted = toneColour(Tone::Muted, palette);
    style.edge = shade(0.66);
    style.faintEdge = shade(0.3);
    style.neutralFill = shade(style.dark ? 0.2 : 0.1);
    style.scopeFill = style.dark ? QColor(0x4a5568) : QColor(0x3d4a5f);
    style.scopeTint = shade(0.028);
    style.accent = toneColour(Tone::Accent, palette);
    style.match = QColor(0xf0, 0xc8, 0x1e, style.dark ? 150 : 190);
    style.warning = toneColour(Tone::Warning, palette);
    return style;
}

QColor GraphStyle::familyFill(OperatorFamily family) const
{
    const auto pick = [this](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    switch (family) {
    case OperatorFamily::Layer:
        return pick(0x1667a8, 0x1f6fb2);
    case OperatorFamily::Activation:
        return pick(0xf7bd7d, 0xd9924a);
    case OperatorFamily::Normalization:
        return pick(0x0b7f63, 0x14755e);
    case OperatorFamily::Pooling:
        return pick(0x9fd4f5, 0x7db8de);
    case OperatorFamily::Arithmetic:
        return pick(0xf8f0b4, 0xcfc784);
    case OperatorFamily::Movement:
        return neutralFill;
    case OperatorFamily::Quantization:
        return pick(0xe3b8d3, 0xb583a3);
    case OperatorFamily::Control:
        return pick(0x4b2e83, 0x5d419b);
    case OperatorFamily::Other:
        break;
    }
    return pick(0x6e625a, 0x6e625a);
}

QColor GraphStyle::groupInk(GroupKind kind) const
{
    switch (kind) {
    case GroupKind::IntegerKernel:
        return dark ? 0x4fd1ab : 0x00755a;
    case GroupKind::FloatFusion:
        return dark ? 0x79b8f3 : 0x1b62b0;
    case GroupKind::Recognised:
        return dark ? 0xc9b79c : 0x77643f;
    case GroupKind::QuantizedReference:
        break;
    }
    return dark ? 0xe59cc6 : 0x9c3f76;
}

QColor GraphStyle::groupTint(GroupKind kind) const
{
    return blendColours(canvas, groupInk(kind), dark ? 0.11 : 0.075);
}

QPen GraphStyle::groupPen(GroupKind kind) const
{
    QPen pen(blendColours(canvas, groupInk(kind), 0.75), 1.2, Qt::SolidLine, Qt::FlatCap);
    if (kind == GroupKind::FloatFusion)
        pen.setDashPattern({6, 3});
    else if (kind == GroupKind::Recognised)
        pen.setDashPattern({1.5, 2});
    return pen;
}

QColor GraphStyle::amountFill(double share)
{
    const QColor middle(0x6baed6);
    return share < 0.5 ? blendColours(QColor(0xe8f1fa), middle, share * 2)
                       : blendColours(middle, QColor(0x0b3c82), share * 2 - 1);
}

} // namespace ql
