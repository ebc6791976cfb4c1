#pragma once

#include <QTransform>
#include <QWidget>

namespace ql {

class GraphView;

/// The legend, in the view's lower left corner.
class GraphLegendBox : public QWidget {
    Q_OBJECT

public:
    explicit GraphLegendBox(GraphView& view);
    void placeIn(const QRect& room);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const GraphView& m_view;
    double m_rowWidth = 0;
};

/// The graph from afar, in the view's lower right corner. A graph too long for it slides by as the view moves, so
/// that dragging from one end to the other still passes all of it.
class GraphMinimap : public QWidget {
    Q_OBJECT

public:
    explicit GraphMinimap(GraphView& view);
    void placeIn(const QRect& room);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF mapRect() const;
    /// From the scene to this widget.
    QTransform mapping() const;

    GraphView& m_view;
    double m_scale = 1;
    QPointF m_draggedFrom;
};

} // namespace ql
