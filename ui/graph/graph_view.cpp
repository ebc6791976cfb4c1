#include "ui/graph/graph_view.h"

#include "ui/common/labels.h"
#include "ui/document/document.h"
#include "ui/draw/scene_tips.h"
#include "ui/draw/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace ql {
namespace {

/// More edges than this in the accent colour would say nothing, and slow every frame.
constexpr size_t mostStressedEdges = 200;

std::vector<bool> flagsFor(const GraphScene& scene, const std::vector<int>& items)
{
    std::vector<bool> flags(items.empty() ? 0 : scene.diagram.items.size());
    for (const int item : items)
        flags[item] = true;
    return flags;
}

QRectF boundsOfItems(const GraphScene& scene, const std::vector<int>& items)
{
    QRectF bounds;
    for (const int item : items) {
        const int frame = scene.diagram.items[item].frame;
        const bool withGroup = items.size() > 1 && frame != noFrame && scene.diagram.frames[frame].group != noGroup;
        bounds |= withGroup ? scene.layout.clusters[frame] : scene.layout.nodes[item];
    }
    return bounds;
}

} // namespace

GraphView::GraphView(GraphBrowser& browser, QWidget* parent)
    : QWidget(parent)
    , m_browser(browser)
{
    setAccessibleName(tr("Model graph"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(200, 120);

    const Document& document = browser.document();
    connect(&m_camera, &GraphCamera::moved, this, qOverload<>(&QWidget::update));
    connect(&browser, &GraphBrowser::sceneChanged, this, &GraphView::adoptScene);
    connect(&browser, &GraphBrowser::matchesChanged, this, &GraphView::updateEmphasis);
    connect(&browser, &GraphBrowser::readyToReveal, this, &GraphView::reveal);
    connect(&browser, &GraphBrowser::settingsChanged, this, &GraphView::recolour);
    connect(&browser, &GraphBrowser::settingsChanged, this, &GraphView::updateEmphasis);
    connect(&document.selection, &Selection::changed, this, &GraphView::followSelection);
    connect(&document.selection, &Selection::changed, this, &GraphView::revealValue);
    connect(&document.plan, &PlanState::changed, this, &GraphView::recolour);
    connect(&document.result, &ResultState::changed, this, &GraphView::recolour);
    connect(&document.result, &ResultState::staleChanged, this, &GraphView::recolour);
    adoptScene();
}

void GraphView::adoptScene()
{
    const ScenePtr old = std::exchange(m_picture.scene, m_browser.scene());
    m_current = noItem;
    m_currentEdge = -1;
    m_choices.clear();
    m_emphasis = {};
    recolour();
    if (!m_picture.scene)
        return;

    // The place to keep is where a glide was going.
    if (old)
        m_camera.moveTo(m_camera.destination(), GraphCamera::Motion::Jump);
    m_camera.setSceneBounds(m_picture.scene->layout.bounds);
    if (old && old->options.body != m_picture.scene->options.body)
        m_browser.viewpoint.reset();
    if (!m_browser.viewpoint)
        showStart();
    else if (old)
        keepPlace(*old);
    else
        m_camera.moveTo(*m_browser.viewpoint, GraphCamera::Motion::Jump);
    followSelection();
}

/// Keeps the selection, or else what was in the middle, at the same place on the screen.
void GraphView::keepPlace(const GraphScene& old)
{
    const GraphScene& scene = *m_picture.scene;
    const QRectF area = m_camera.visibleArea();
    std::vector<int> candidates = old.itemIndex.find(area, 3 / m_camera.zoom());
    std::ranges::sort(candidates, {},
                      [&](int item) { return (old.layout.nodes[item].center() - area.center()).manhattanLength(); });
    const Selection& selection = m_browser.document().selection;
    const Node* producer = old.body().index->producer(selection.value());
    const std::vector<int> selected = old.itemsOf(producer ? std::vector{producer->id} : selection.nodes());
    if (!selected.empty() && area.intersects(old.layout.nodes[selected.front()]))
        candidates.insert(candidates.begin(), selected.front());

    const auto anchorOf = [](const QRectF& rect) { return QPointF(rect.center().x(), rect.top()); };
    for (const int item : candidates) {
        if (const std::vector<int> heirs = scene.itemsOf(old.diagram.items[item].nodes); !heirs.empty()) {
            const QPointF offset =
                old.flow == scene.flow ? area.center() - anchorOf(old.layout.nodes[item]) : QPointF();
            return moveTo({anchorOf(scene.layout.nodes[heirs.front()]) + offset, m_camera.zoom()},
                          GraphCamera::Motion::Jump);
        }
    }
    m_browser.viewpoint.reset();
    showStart();
}

void GraphView::showStart()
{
    const GraphScene& scene = *m_picture.scene;
    const auto along = [&](const QRectF& rect) { return scene.flow == Flow::Down ? rect.top() : rect.left(); };
    // What is computed from constants alone may begin far above the first input, and beside it.
    const auto input = std::ranges::find(scene.diagram.items, DiagramItem::Kind::Input, &DiagramItem::kind);
    QRectF first;
    if (input != scene.diagram.items.end())
        first = scene.layout.nodes[input - scene.diagram.items.begin()];
    else if (!scene.layout.nodes.empty())
        first = std::ranges::min(scene.layout.nodes, {}, along);
    m_camera.moveTo(m_camera.starting(scene.flow, first), GraphCamera::Motion::Jump);
}

void GraphView::recolour()
{
    if (!m_picture.marks)
        m_picture.marks = std::make_shared<const GraphMarks>(GraphStyle::of(palette()));
    m_picture.colouring = std::make_shared<const Colouring>(
        m_picture.scene ? colourScene(*m_picture.scene, m_browser.look().colourMode, m_browser.colourSources(),
                                      m_picture.marks->style)
                        : Colouring());
    update();
    emit pictureChanged();
}

void GraphView::followSelection()
{
    if (!m_picture.scene)
        return;
    if (!m_browser.document().selection.value().empty()) {
        followValue();
        return updateEmphasis();
    }
    m_currentEdge = -1;
    const std::vector<int> selected = m_picture.scene->itemsOf(m_browser.document().selection.nodes());
    if (m_current == noItem || std::ranges::find(selected, m_current) == selected.end()) {
        m_current = selected.empty() ? noItem : selected.front();
        m_choices.clear();
    }
    updateEmphasis();
}

void GraphView::updateEmphasis()
{
    if (!m_picture.scene)
        return;
    const GraphScene& scene = *m_picture.scene;
    std::vector<int> selected = scene.itemsOf(m_browser.document().selection.nodes());
    if (selected.empty() && m_current != noItem && (m_currentEdge < 0 || scene.diagram.items[m_current].nodes.empty()))
        selected.push_back(m_current);
    m_emphasis = {flagsFor(scene, selected), flagsFor(scene, scene.itemsOf(m_browser.matches()))};

    if (const std::string& value = m_browser.document().selection.value(); !value.empty()) {
        std::vector<int>& edges = m_emphasis.selectedEdges;
        for (int edge = 0; edge < std::ssize(scene.diagram.edges); ++edge) {
            if (scene.diagram.edges[edge].tensor == value
                && (edges.size() < mostStressedEdges || edge == m_currentEdge))
                edges.push_back(edge);
        }
    } else if (selected.size() == 1) {
        const DiagramItem& item = scene.diagram.items[selected.front()];
        m_emphasis.edges = item.incoming;
        m_emphasis.edges.insert(m_emphasis.edges.end(), item.outgoing.begin(), item.outgoing.end());
        m_emphasis.edges.resize(std::min(m_emphasis.edges.size(), mostStressedEdges));
    }
    updateTrace(selected);
    const SceneHit current = m_currentEdge >= 0 ? SceneHit{.edge = m_currentEdge} : SceneHit{.item = m_current};
    setAccessibleDescription(describeHit(scene, current, m_browser.colourSources()));
    update();
}

void GraphView::updateTrace(const std::vector<int>& selected)
{
    const Diagram& diagram = m_picture.scene->diagram;
    std::vector<int> sources = selected;
    std::vector<int> readers = selected;
    for (const int edge : m_emphasis.selectedEdges) {
        sources.push_back(diagram.edges[edge].from);
        readers.push_back(diagram.edges[edge].to);
    }
    const GraphLook& look = m_browser.look();
    if (sources.empty() || !(look.tracesUpstream || look.tracesDownstream))
        return;
    m_emphasis.traced = traceItems(diagram, look.tracesUpstream ? sources : std::vector<int>(), Trace::Upstream);
    const std::vector<bool> after =
        traceItems(diagram, look.tracesDownstream ? readers : std::vector<int>(), Trace::Downstream);
    std::transform(after.begin(), after.end(), m_emphasis.traced.begin(), m_emphasis.traced.begin(), std::logical_or());
}

void GraphView::reveal(const std::vector<NodeId>& nodes)
{
    if (const std::vector<int> items = m_picture.scene->itemsOf(nodes); !items.empty())
        moveTo(m_camera.showing(boundsOfItems(*m_picture.scene, items)), GraphCamera::Motion::Glide);
}

void GraphView::rememberViewpoint()
{
    if (m_picture.scene)
        m_browser.viewpoint = m_camera.destination();
}

void GraphView::moveTo(const Viewpoint& viewpoint, GraphCamera::Motion motion)
{
    m_camera.moveTo(viewpoint, motion);
    rememberViewpoint();
}

void GraphView::zoomBy(double factor)
{
    m_camera.zoomBy(factor, QRectF(rect()).center(), GraphCamera::Motion::Glide);
    rememberViewpoint();
}

void GraphView::fitAll()
{
    if (m_picture.scene)
        moveTo(m_camera.fitting(m_picture.scene->layout.bounds), GraphCamera::Motion::Glide);
}

void GraphView::openItem(int item, int row)
{
    const ScenePtr scene = m_picture.scene;
    const DiagramItem& opened = scene->diagram.items[item];
    rememberViewpoint();
    if (opened.kind == DiagramItem::Kind::CollapsedScope)
        m_browser.setScopeCollapsed(opened.scope, false);
    else if (opened.kind == DiagramItem::Kind::CollapsedGroup)
        m_browser.toggleGroup(scene->groups->groups[opened.group]);
    else if (const std::span<const int> bodies = scene->structure->bodiesOf(opened.root); !bodies.empty())
        m_browser.enterBody(row >= 0 && opened.rows[row].body >= 0 ? opened.rows[row].body : bodies.front(),
                            opened.root);
    // A whole scope's worth of selection rings would only be in the way.
    if (opened.nodes.size() > 1)
        m_browser.document().selection.select({opened.nodes.front()});
}

void GraphView::collapseFrame(int frame)
{
    const ScenePtr scene = m_picture.scene;
    const DiagramFrame& closed = scene->diagram.frames[frame];
    rememberViewpoint();
    m_browser.document().selection.select(scene->nodesInFrame(frame));
    if (closed.group != noGroup)
        m_browser.toggleGroup(scene->groups->groups[closed.group]);
    else
        m_browser.setScopeCollapsed(closed.scope, true);
}

bool GraphView::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && m_picture.scene) {
        const auto* help = static_cast<QHelpEvent*>(event); // NOLINT(*-static-cast-downcast): the type says so
        const SceneHit hit = hitAt(help->pos());
        QString text = describeHit(*m_picture.scene, hit, m_browser.colourSources());
        if (hit.edge >= 0)
            text += u'\n' + tr("Click it to see its values.");
        QToolTip::showText(help->globalPos(), plainToolTip(text), this,
                           QRect(help->pos() - QPoint(8, 8), QSize(16, 16)));
        return true;
    }
    if (const auto* gesture = dynamic_cast<QNativeGestureEvent*>(event);
        gesture != nullptr && gesture->gestureType() == Qt::ZoomNativeGesture) {
        m_camera.zoomBy(1 + gesture->value(), gesture->position(), GraphCamera::Motion::Jump);
        rememberViewpoint();
        return true;
    }
    if (event->type() == QEvent::PaletteChange) {
        m_picture.marks.reset();
        recolour();
    } else if (event->type() == QEvent::Leave) {
        hover({});
    }
    return QWidget::event(event);
}

void GraphView::resizeEvent(QResizeEvent*)
{
    const QRectF selected = m_picture.scene ? selectionArea() : QRectF();
    const bool wasInSight = m_camera.visibleArea().intersects(selected);
    m_camera.setViewSize(size());
    if (m_picture.scene && !m_browser.viewpoint)
        showStart();
    else if (m_picture.scene)
        m_camera.moveTo(*m_browser.viewpoint, GraphCamera::Motion::Jump);
    if (wasInSight && !m_camera.visibleArea().contains(selected))
        moveTo(m_camera.keeping(selected), GraphCamera::Motion::Jump);
}

void GraphView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), m_picture.marks->style.canvas);
    if (!m_picture.scene)
        return;
    // Whole pixels keep lines and text from shimmering while the view moves.
    const QPointF origin = m_camera.toView({}) * devicePixelRatio();
    painter.translate(QPointF(std::round(origin.x()), std::round(origin.y())) / devicePixelRatio());
    painter.scale(m_camera.zoom(), m_camera.zoom());
    paintScene(painter, m_picture, m_camera.visibleArea(), m_camera.zoom(), m_emphasis);
}

} // namespace ql
