#pragma once

#include "ui/draw/chart.h"

#include <qcustomplot.h>

namespace ql {

/// What follows the pointer and the selection. It has a layer of its own, so the data is not drawn again.
class PlotOverlay : public QCPLayerable {
public:
    PlotOverlay(QCustomPlot* plot, const Chart& chart);

    void setHover(std::optional<QPointF> position);
    void setMarkedId(std::optional<int> id);
    void setBandEditable(bool editable);

    bool isOnBandEdge(QPointF position) const { return edgeAt(position) != nullptr; }
    /// False where no edge is there.
    bool startDrag(QPointF position);
    bool isDragging() const { return m_draggedEdge != nullptr; }
    void dragTo(QPointF position);
    Range finishDrag();

protected:
    QRect clipRect() const override;
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override;
    void draw(QCPPainter* painter) override;

private:
    using Edge = double Range::*;

    Edge edgeAt(QPointF position) const;
    void drawHandles(QCPPainter& painter, Range band) const;
    void drawMarks(QCPPainter& painter) const;
    void redraw();

    const Chart& m_chart;
    std::optional<QPointF> m_hover;
    std::optional<int> m_markedId;
    bool m_bandEditable = false;
    Edge m_draggedEdge = nullptr;
    Range m_draggedBand;
};

} // namespace ql
