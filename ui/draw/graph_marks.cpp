#include "ui/draw/graph_marks.h"

#include <QPainter>

namespace ql {

GraphMarks::GraphMarks(const GraphStyle& graphStyle)
    : style(graphStyle)
    , title(style.fonts.title)
    , small(style.fonts.small)
    , smallBold(style.fonts.smallBold)
{
}

double GraphMarks::drawText(QPainter& painter, const TextMeasurer& measurer, const QRectF& rect, const QString& text,
                            const QColor& colour, Qt::Alignment alignment)
{
    if (text.isEmpty())
        return 0;
    const QString shown = measurer.elided(text, rect.width());
    const double width = measurer.width(shown);
    const double share = alignment == Qt::AlignRight ? 1 : alignment == Qt::AlignHCenter ? 0.5 : 0;
    painter.setFont(measurer.font());
    painter.setPen(colour);
    painter.drawText(
        QPointF(rect.left() + share * (rect.width() - width), rect.center().y() + measurer.baselineOffset()), shown);
    return width;
}

void GraphMarks::drawNearMiss(QPainter& painter, const QPointF& centre) const
{
    painter.setPen(QPen(style.canvas, 1.2));
    painter.setBrush(style.warning);
    painter.drawEllipse(centre, 7, 7);
    painter.setPen(QPen(style.canvas, 1.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre + QPointF(0, -3.3), centre + QPointF(0, 0.4));
    painter.drawLine(centre + QPointF(0, 3.2), centre + QPointF(0, 3.4));
}

void GraphMarks::drawCustom(QPainter& painter, const QPointF& centre) const
{
    painter.setPen(QPen(style.canvas, 1.2));
    painter.setBrush(style.text);
    painter.drawPolygon(QPolygonF({{0, -6.5}, {6.5, 0}, {0, 6.5}, {-6.5, 0}}).translated(centre));
}

void GraphMarks::drawBadge(QPainter& painter, const QPointF& centre, const QString& text) const
{
    QRectF pill(0, 0, smallBold.width(text) + 8, box::badge - 1);
    pill.moveCenter(centre);
    painter.setPen(Qt::NoPen);
    painter.setBrush(style.groupInk(GroupKind::QuantizedReference));
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    drawText(painter, smallBold, pill, text, style.canvas, Qt::AlignHCenter);
}

void GraphMarks::drawOpener(QPainter& painter, const QPointF& centre, bool isOpen, const QColor& colour)
{
    const QPolygonF chevron =
        isOpen ? QPolygonF({{-3.2, -1.6}, {0, 1.6}, {3.2, -1.6}}) : QPolygonF({{-1.6, -3.2}, {1.6, 0}, {-1.6, 3.2}});
    painter.setPen(QPen(colour, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(chevron.translated(centre));
}

} // namespace ql
