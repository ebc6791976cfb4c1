#include "ui/document/document.h"
#include "ui/graph/graph_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>

#include <cmath>

namespace ql {
namespace {

constexpr double edgeReachPixels = 5;
constexpr double wheelNotch = 120;
constexpr double pixelsPerNotch = 110;
constexpr double zoomPerNotch = 1.25;
constexpr double keyPanPixels = 80;

double acrossFlow(const GraphScene& scene, int item)
{
    const QPointF centre = scene.layout.nodes[item].center();
    return scene.flow == Flow::Down ? centre.x() : centre.y();
}

/// Each once, in their order across the flow.
std::vector<int> neighboursOf(const GraphScene& scene, int item, Trace direction)
{
    const DiagramItem& from = scene.diagram.items[item];
    const bool upstream = direction == Trace::Upstream;
    std::vector<int> items;
    for (const int edge : upstream ? from.incoming : from.outgoing)
        items.push_back(upstream ? scene.diagram.edges[edge].from : scene.diagram.edges[edge].to);
    std::ranges::sort(items, {}, [&](int other) { return std::pair(acrossFlow(scene, other), other); });
    items.erase(std::ranges::unique(items).begin(), items.end());
    return items;
}

int nearestTo(const GraphScene& scene, const std::vector<int>& items, const QPointF& point)
{
    const auto distance = [&](int item) { return (scene.layout.nodes[item].center() - point).manhattanLength(); };
    return items.empty() ? noItem : std::ranges::min(items, {}, distance);
}

/// The shape that is written beside a short edge is much easier to hit than the edge.
int edgeCaptionedAt(const GraphScene& scene, const QPointF& point)
{
    for (const int item : scene.itemIndex.find({point, point})) {
        if (scene.layout.captions[item].contains(point) && !scene.diagram.items[item].outgoing.empty())
            return scene.diagram.items[item].outgoing.front();
    }
    return -1;
}

QPointF arrowOf(int key)
{
    return {(key == Qt::Key_Right ? 1.0 : 0.0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1.0 : 0.0) - (key == Qt::Key_Up ? 1 : 0)};
}

} // namespace

SceneHit GraphView::hitAt(const QPointF& pixel) const
{
    // From very far away a few pixels hold much of the graph, and edges cannot be told apart.
    const double reach = std::min(edgeReachPixels / m_camera.zoom(), 30.0);
    if (!m_picture.scene)
        return {};
    const QPointF point = m_camera.toScene(pixel);
    SceneHit hit = m_picture.scene->hitAt(point, reach);
    if (hit.item == noItem && hit.edge < 0 && !hit.onFrameTitle)
        hit.edge = edgeCaptionedAt(*m_picture.scene, point);
    return hit;
}

void GraphView::hover(const SceneHit& hit)
{
    setCursor(hit.onOpener || hit.edge >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (hit.item != m_emphasis.hoveredItem || hit.edge != m_emphasis.hoveredEdge)
        update();
    m_emphasis.hoveredItem = hit.item;
    m_emphasis.hoveredEdge = hit.edge;
}

void GraphView::makeCurrent(int item)
{
    const QScopedValueRollback selecting(m_isSelecting, true);
    Selection& selection = m_browser.document().selection;
    const DiagramItem* box = item == noItem ? nullptr : &m_picture.scene->diagram.items[item];
    if (box && box->nodes.empty())
        selection.selectValue(box->tensor);
    else
        selection.select(box ? box->nodes : std::vector<NodeId>());
    m_current = item;
    m_currentEdge = -1;
    m_choices.clear();
    updateEmphasis();
}

void GraphView::click(const SceneHit& hit, const QPointF& pixel, bool extend)
{
    const GraphScene& scene = *m_picture.scene;
    m_lastClickToggled = hit.onOpener;
    if (hit.item != noItem && extend) {
        const std::vector<NodeId>& nodes = scene.diagram.items[hit.item].nodes;
        const std::set<NodeId> clicked(nodes.begin(), nodes.end());
        std::vector<NodeId> selection = m_browser.document().selection.nodes();
        if (std::erase_if(selection, [&](NodeId node) { return clicked.contains(node); }) == 0)
            selection.insert(selection.end(), nodes.begin(), nodes.end());
        m_browser.document().selection.select(std::move(selection));
    } else if (hit.item != noItem) {
        makeCurrent(hit.item);
        if (hit.onOpener)
            openItem(hit.item);
    } else if (hit.edge >= 0) {
        selectEdge(hit.edge, scene.diagram.edges[hit.edge].from, m_camera.toScene(pixel));
    } else if (hit.onOpener) {
        collapseFrame(hit.frame);
    } else if (hit.onFrameTitle || (hit.frame != noFrame && scene.diagram.frames[hit.frame].group != noGroup)) {
        m_browser.document().selection.select(scene.nodesInFrame(hit.frame));
    } else {
        makeCurrent(noItem);
    }
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::BackButton && m_browser.trail().size() > 1)
        m_browser.returnTo(m_browser.trail().size() - 2);
    else if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_pressedAt = event->position();
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt)
        return hover(hitAt(event->position()));
    const QPointF moved = event->position() - *m_pressedAt;
    m_isDragging = m_isDragging || moved.manhattanLength() >= QApplication::startDragDistance();
    if (!m_isDragging)
        return;
    setCursor(Qt::ClosedHandCursor);
    m_pressedAt = event->position();
    m_camera.panBy(-moved, GraphCamera::Motion::Jump);
    rememberViewpoint();
}

void GraphView::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_pressedAt && !m_isDragging && event->button() == Qt::LeftButton && m_picture.scene)
        click(hitAt(event->position()), event->position(),
              event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
    m_pressedAt.reset();
    m_isDragging = false;
    hover(hitAt(event->position()));
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_lastClickToggled)
        return;
    const SceneHit hit = hitAt(event->position());
    if (hit.item != noItem && m_picture.scene->canOpen(hit.item)) {
        openItem(hit.item, hit.row);
    } else if (hit.onFrameTitle) {
        collapseFrame(hit.frame);
    } else if (hit.edge >= 0) {
        walkTo(m_picture.scene->diagram.edges[hit.edge].from);
    } else if (m_camera.zoom() < 1) {
        m_camera.zoomBy(1 / m_camera.zoom(), event->position(), GraphCamera::Motion::Glide);
        rememberViewpoint();
    }
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    // A touchpad sends many small steps, which are smooth by themselves.
    const bool isFine = !event->pixelDelta().isNull() && event->angleDelta().y() % static_cast<int>(wheelNotch) != 0;
    const auto motion = isFine ? GraphCamera::Motion::Jump : GraphCamera::Motion::Glide;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_camera.zoomBy(std::pow(zoomPerNotch, event->angleDelta().y() / wheelNotch), event->position(), motion);
    } else {
        const QPointF pixels =
            isFine ? event->pixelDelta() : QPointF(event->angleDelta()) * pixelsPerNotch / wheelNotch;
        const bool sideways =
            event->modifiers().testFlag(Qt::ShiftModifier) != (!isFine && m_browser.flow() == Flow::Right);
        m_camera.panBy(-(sideways && pixels.x() == 0 ? pixels.transposed() : pixels), motion);
    }
    rememberViewpoint();
}

void GraphView::walkTo(int item)
{
    if (item == noItem)
        return;
    makeCurrent(item);
    moveTo(m_camera.showing(m_picture.scene->layout.nodes[item]), GraphCamera::Motion::Glide);
}

void GraphView::walkAlong(Trace direction)
{
    const GraphScene& scene = *m_picture.scene;
    if (m_currentEdge >= 0) {
        const DiagramEdge& edge = scene.diagram.edges[m_currentEdge];
        return walkTo(direction == Trace::Upstream ? edge.from : edge.to);
    }
    std::vector<int> choices = neighboursOf(scene, m_current, direction);
    if (choices.empty())
        return;
    const int nearest = nearestTo(scene, choices, scene.layout.nodes[m_current].center());
    walkTo(nearest);
    m_choices = std::move(choices);
}

void GraphView::walkAcross(int step)
{
    const GraphScene& scene = *m_picture.scene;
    std::vector<int> choices = m_choices;
    // With no fork behind, the branches that have the same source, or else the same reader.
    for (const auto& [there, back] :
         {std::pair(Trace::Upstream, Trace::Downstream), {Trace::Downstream, Trace::Upstream}}) {
        for (const int neighbour : neighboursOf(scene, m_current, there)) {
            if (choices.size() < 2)
                choices = neighboursOf(scene, neighbour, back);
        }
    }
    const auto place = std::ranges::find(choices, m_current) - choices.begin() + step;
    if (place < 0 || place >= std::ssize(choices))
        return;
    walkTo(choices[place]);
    m_choices = std::move(choices);
}

void GraphView::closeAroundCurrent()
{
    if (m_current != noItem && m_picture.scene->diagram.items[m_current].frame != noFrame)
        collapseFrame(m_picture.scene->diagram.items[m_current].frame);
    else if (const size_t steps = m_browser.trail().size(); steps > 1)
        m_browser.returnTo(steps - 2);
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    if (!m_picture.scene || m_picture.scene->diagram.items.empty())
        return QWidget::keyPressEvent(event);
    const GraphScene& scene = *m_picture.scene;
    const int key = event->key();
    const QPointF arrow = arrowOf(key);
    const QPointF turned = scene.flow == Flow::Down ? arrow : arrow.transposed();
    const auto pan = [this](const QPointF& pixels) {
        m_camera.panBy(pixels, GraphCamera::Motion::Glide);
        rememberViewpoint();
    };

    if (!arrow.isNull() && event->modifiers().testFlag(Qt::ShiftModifier)) {
        pan(arrow * keyPanPixels);
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        const QPointF page = scene.flow == Flow::Down ? QPointF(0, height()) : QPointF(width(), 0);
        pan(page * (key == Qt::Key_PageDown ? 0.85 : -0.85));
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        const auto last = std::find_if(scene.diagram.items.rbegin(), scene.diagram.items.rend(),
                                       [](const DiagramItem& item) { return item.outgoing.empty(); });
        walkTo(key == Qt::Key_Home ? 0 : static_cast<int>(scene.diagram.items.rend() - last) - 1);
    } else if (!arrow.isNull() && m_current == noItem) {
        const QRectF area = m_camera.visibleArea();
        walkTo(std::max(0, nearestTo(scene, scene.itemIndex.find(area), area.center())));
    } else if (turned.y() != 0) {
        walkAlong(turned.y() > 0 ? Trace::Downstream : Trace::Upstream);
    } else if (turned.x() != 0) {
        walkAcross(static_cast<int>(turned.x()));
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_current != noItem) {
        openItem(m_current);
    } else if ((key == Qt::Key_I || key == Qt::Key_O) && event->modifiers() == Qt::NoModifier && m_current != noItem) {
        stepThroughEdges(key == Qt::Key_I ? Trace::Upstream : Trace::Downstream);
    } else if (key == Qt::Key_Backspace) {
        closeAroundCurrent();
    } else if (key == Qt::Key_Escape && (m_current != noItem || !m_browser.matches().empty())) {
        m_browser.setMatches({});
        makeCurrent(noItem);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GraphView::contextMenuEvent(QContextMenuEvent* event)
{
    if (!m_picture.scene)
        return;
    if (event->reason() == QContextMenuEvent::Keyboard && m_current != noItem) {
        const QPointF place = m_camera.toView(selectionArea().center());
        emit contextMenuWanted(m_currentEdge >= 0 ? SceneHit{.edge = m_currentEdge} : SceneHit{.item = m_current},
                               mapToGlobal(place.toPoint()));
        return;
    }
    SceneHit hit = hitAt(event->pos());
    hit.onOpener = false;
    if (hit.item == noItem || m_emphasis.selected.empty() || !m_emphasis.selected[hit.item])
        click(hit, event->pos(), false);
    emit contextMenuWanted(hit, event->globalPos());
}

} // namespace ql
