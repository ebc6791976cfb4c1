#include "ui/plots/plot_overlay.h"

#include "core/base/format.h"
#include "ui/draw/colours.h"
#include "ui/plots/chart_hover.h"

namespace ql {

PlotOverlay::PlotOverlay(QCustomPlot* plot, const Chart& chart)
    : QCPLayerable(plot, QStringLiteral("overlay"))
    , m_chart(chart)
{
}

void PlotOverlay::setHover(std::optional<QPointF> position)
{
    if (std::exchange(m_hover, position) != position)
        redraw();
}

void PlotOverlay::setMarkedId(std::optional<int> id)
{
    if (std::exchange(m_markedId, id) != id)
        redraw();
}

void PlotOverlay::setBandEditable(bool editable)
{
    if (std::exchange(m_bandEditable, editable) != editable)
        redraw();
}

PlotOverlay::Edge PlotOverlay::edgeAt(QPointF position) const
{
    if (!m_bandEditable || !m_chart.band || !clipRect().contains(position.toPoint()))
        return nullptr;
    const double toLow = std::abs(mParentPlot->xAxis->coordToPixel(m_chart.band->low) - position.x());
    const double toHigh = std::abs(mParentPlot->xAxis->coordToPixel(m_chart.band->high) - position.x());
    if (std::min(toLow, toHigh) > 7)
        return nullptr;
    return toLow < toHigh ? &Range::low : &Range::high;
}

bool PlotOverlay::startDrag(QPointF position)
{
    m_draggedEdge = edgeAt(position);
    m_draggedBand = m_chart.band.value_or(Range());
    return isDragging();
}

void PlotOverlay::dragTo(QPointF position)
{
    const QCPAxis& axis = *mParentPlot->xAxis;
    const double value = axis.pixelToCoord(position.x());
    const double narrowest = axis.range().size() / 200;
    m_draggedBand.*m_draggedEdge = m_draggedEdge == &Range::low ? std::min(value, m_draggedBand.high - narrowest)
                                                                : std::max(value, m_draggedBand.low + narrowest);
    redraw();
}

Range PlotOverlay::finishDrag()
{
    m_draggedEdge = nullptr;
    redraw();
    return m_draggedBand;
}

QRect PlotOverlay::clipRect() const
{
    return mParentPlot->axisRect()->rect();
}

void PlotOverlay::applyDefaultAntialiasingHint(QCPPainter* painter) const
{
    painter->setAntialiasing(true);
}

void PlotOverlay::draw(QCPPainter* painter)
{
    if (m_chart.isEmpty())
        return;
    if (m_bandEditable && m_chart.band)
        drawHandles(*painter, isDragging() ? m_draggedBand : *m_chart.band);
    drawMarks(*painter);
}

void PlotOverlay::drawHandles(QCPPainter& painter, Range band) const
{
    const PlotColours colours = PlotColours::of(mParentPlot->palette());
    const QRectF area = clipRect();
    for (const Edge edge : {&Range::low, &Range::high}) {
        const double x = mParentPlot->xAxis->coordToPixel(band.*edge);
        painter.setPen(QPen(colours.accent, 1.5));
        painter.setBrush(colours.background);
        if (edge == m_draggedEdge) {
            painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
            const bool isRight = x > area.center().x();
            painter.setFont(mParentPlot->font());
            painter.drawText(QRectF(isRight ? x - 108 : x + 8, area.top(), 100, area.height()),
                             Qt::AlignVCenter | (isRight ? Qt::AlignRight : Qt::AlignLeft), formatNumber(band.*edge));
        }
        painter.drawRoundedRect(QRectF(x - 3.5, area.center().y() - 10, 7, 20), 3, 3);
    }
}

void PlotOverlay::drawMarks(QCPPainter& painter) const
{
    const PlotColours colours = PlotColours::of(mParentPlot->palette());
    painter.setBrush(Qt::NoBrush);
    if (m_hover) {
        painter.setPen(QPen(colours.mutedText, 1.5));
        painter.drawEllipse(*m_hover, 4.5, 4.5);
    }
    if (!m_markedId)
        return;
    painter.setPen(QPen(colours.text, 2));
    for (const ChartSeries& series : m_chart.series) {
        if (const qsizetype point = series.ids.indexOf(*m_markedId); point >= 0 && std::isfinite(series.y[point]))
            painter.drawEllipse(chartToPixels(*mParentPlot, m_chart, series.x[point], series.y[point]), 7, 7);
    }
}

void PlotOverlay::redraw()
{
    if (mParentPlot->isVisible())
        layer()->replot();
}

} // namespace ql
