#pragma once

#include "ui/draw/scene_painter.h"
#include "ui/graph/graph_camera.h"

#include <QWidget>

namespace ql {

/// Shows the browser's scene. It paints only what is in sight, so a frame costs the same in any size of graph.
class GraphView : public QWidget {
    Q_OBJECT

public:
    explicit GraphView(GraphBrowser& browser, QWidget* parent = nullptr);

    /// Its scene is null while there is none.
    const ScenePicture& picture() const { return m_picture; }
    const SceneEmphasis& emphasis() const { return m_emphasis; }
    const GraphCamera& camera() const { return m_camera; }
    /// Where the keyboard is: the selected box, or one at an end of the selected edge.
    int currentItem() const { return m_current; }

    void moveTo(const Viewpoint& viewpoint, GraphCamera::Motion motion);
    void zoomBy(double factor);
    void fitAll();
    /// Expands a collapsed box, or enters the body of that row, or else the first.
    void openItem(int item, int row = -1);
    void collapseFrame(int frame);

signals:
    void pictureChanged();
    void contextMenuWanted(const ql::SceneHit& hit, const QPoint& globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    // In graph_view_input.cpp.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void adoptScene();
    void keepPlace(const GraphScene& old);
    void showStart();
    void recolour();
    void followSelection();
    void updateEmphasis();
    void updateTrace(const std::vector<int>& selected);
    void reveal(const std::vector<NodeId>& nodes);
    void rememberViewpoint();

    // In graph_view_values.cpp.
    void followValue();
    void revealValue();
    void selectEdge(int edge, int from, std::optional<QPointF> clickedAt = {});
    void stepThroughEdges(Trace direction);
    /// What must be in sight for the selection to be. Null where there is none.
    QRectF selectionArea() const;

    // In graph_view_input.cpp.
    SceneHit hitAt(const QPointF& pixel) const;
    void hover(const SceneHit& hit);
    void click(const SceneHit& hit, const QPointF& pixel, bool extend);
    void makeCurrent(int item);
    void walkTo(int item);
    void walkAlong(Trace direction);
    void walkAcross(int step);
    void closeAroundCurrent();

    GraphBrowser& m_browser;
    GraphCamera m_camera;
    ScenePicture m_picture;
    SceneEmphasis m_emphasis;

    int m_current = noItem;
    /// The edge that was chosen, of those that carry the selected value.
    int m_currentEdge = -1;
    /// In the scene. A long edge may be clicked far from both its boxes.
    std::optional<QPointF> m_edgeClickedAt;
    /// The selection is being changed from here, so it is in sight already.
    bool m_isSelecting = false;
    /// The items that the last step could have led to, across the flow.
    std::vector<int> m_choices;
    std::optional<QPointF> m_pressedAt;
    bool m_isDragging = false;
    /// The second click of a double click must not act on what the first has put under the pointer.
    bool m_lastClickToggled = false;
};

} // namespace ql
