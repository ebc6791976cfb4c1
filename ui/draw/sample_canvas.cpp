#include "ui/draw/sample_canvas.h"

#include "ui/draw/theme.h"

#include <array>

namespace ql {

SampleCanvas::SampleCanvas(QPainter& target, const SampleStyle& sampleStyle)
    : painter(target)
    , style(sampleStyle)
    , line(QFontMetricsF(sampleStyle.font, target.device()).height())
{
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

SampleCanvas::~SampleCanvas()
{
    painter.restore();
}

QFont SampleCanvas::font(double factor, QFont::Weight weight) const
{
    return scaledFont(style.font, factor, weight);
}

double SampleCanvas::widthOf(const QString& text, const QFont& font) const
{
    return QFontMetricsF(font, painter.device()).horizontalAdvance(text);
}

void SampleCanvas::write(const QRectF& area, const QString& text, const QColor& colour, const QFont& font,
                         Qt::Alignment alignment) const
{
    painter.setFont(font);
    painter.setPen(colour);
    const QFontMetricsF metrics(font, painter.device());
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                     metrics.elidedText(text, Qt::ElideRight, area.width() + 1));
}

void SampleCanvas::fill(const QRectF& area, const QColor& colour) const
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(area, line / 6, line / 6);
}

QColor SampleCanvas::wash(const QColor& colour, double strength) const
{
    return blendColours(style.colours.background, colour, strength);
}

void SampleCanvas::writeNote(const QRectF& area, const QString& text) const
{
    fill(area, wash(style.colours.neutral));
    painter.setFont(style.font);
    painter.setPen(style.colours.mutedText);
    painter.drawText(area.adjusted(line / 2, 0, -line / 2, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

QColor colourOfClass(int index)
{
    // Okabe and Ito's hues, and then some of Paul Tol's. None is the red that marks a difference.
    constexpr std::array<QRgb, 11> hues{0x56b4e9, 0x009e73, 0xe69f00, 0xcc79a7, 0x0072b2, 0xf0e442,
                                        0x8866dd, 0x99bb33, 0x44ccbb, 0xaa7744, 0xaa4499};
    return hues[static_cast<size_t>(std::abs(index)) % hues.size()];
}

} // namespace ql
