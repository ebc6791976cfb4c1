#pragma once

#include <QTransform>
#include <QWidget>

namespace ql {

class GraphView;

/// The graph from afar, in a strip along the view. A graph too long for it slides by as the view moves, so
/// that dragging from one end to the other still passes all of it.
class GraphMinimap : public QWidget {
    Q_OBJECT

public:
    explicit GraphMinimap(GraphView& view);
    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF mapRect() const;
    double scale() const;
    /// From the scene to this widget.
    QTransform mapping() const;

    GraphView& m_view;
    QPointF m_draggedFrom;
};

} // namespace ql
