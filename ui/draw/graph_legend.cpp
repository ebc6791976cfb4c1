#include "ui/draw/graph_legend.h"

#include <QPainter>

namespace ql {
namespace {

constexpr double legendLine = 16;
constexpr double markRoom = 23;
constexpr double entryGap = 12;

/// The title's, then each entry's.
std::vector<QRectF> legendCells(const GraphLegend& legend, const GraphMarks& marks, double width)
{
    std::vector<QRectF> cells{{0, 0, marks.smallBold.width(legend.title), legendLine}};
    for (const LegendEntry& entry : legend.entries) {
        QRectF cell(cells.back().right() + entryGap, cells.back().top(), markRoom + marks.small.width(entry.text),
                    legendLine);
        if (cell.right() > width)
            cell.moveTo(0, cell.bottom());
        cells.push_back(cell);
    }
    return cells;
}

void paintLegendMark(QPainter& painter, const GraphMarks& marks, const LegendEntry& entry, const QRectF& rect)
{
    switch (entry.mark) {
    case LegendEntry::Mark::Swatch:
        painter.setPen(QPen(marks.style.border, 0.6));
        painter.setBrush(entry.colour);
        return painter.drawRoundedRect(rect, 2.5, 2.5);
    case LegendEntry::Mark::Frame:
        painter.setPen(marks.style.groupPen(entry.kind));
        painter.setBrush(marks.style.groupTint(entry.kind));
        return painter.drawRoundedRect(rect, 2.5, 2.5);
    case LegendEntry::Mark::NearMiss:
        return marks.drawNearMiss(painter, rect.center());
    case LegendEntry::Mark::Custom:
        return marks.drawCustom(painter, rect.center());
    case LegendEntry::Mark::Badge:
        return marks.drawBadge(painter, rect.center(), u"i8"_s);
    }
}

} // namespace

QSizeF GraphLegend::size(const GraphMarks& marks, double width) const
{
    QRectF bounds;
    for (const QRectF& cell : legendCells(*this, marks, width))
        bounds |= cell;
    return bounds.size();
}

void GraphLegend::paint(QPainter& painter, const GraphMarks& marks, const QPointF& corner, double width) const
{
    const std::vector<QRectF> cells = legendCells(*this, marks, width);
    GraphMarks::drawText(painter, marks.smallBold, cells.front().translated(corner), title, marks.style.text);
    for (size_t index = 1; const LegendEntry& entry : entries) {
        const QRectF cell = cells[index++].translated(corner);
        paintLegendMark(painter, marks, entry, {cell.left() + 0.5, cell.top() + 2.5, markRoom - 6, legendLine - 5});
        GraphMarks::drawText(painter, marks.small, cell.adjusted(markRoom, 0, 0, 0), entry.text, marks.style.text);
    }
}

} // namespace ql
