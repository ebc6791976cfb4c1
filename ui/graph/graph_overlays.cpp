#include "ui/graph/graph_overlays.h"

#include "ui/graph/graph_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace ql {
namespace {

constexpr int overlayPadding = 7;
constexpr QSize largestMinimap(104, 230);
constexpr int smallestMinimapSide = 56;
/// Below the first a node is less than a pixel high; above the second the map is no overview.
constexpr double leastMinimapScale = 0.035;
constexpr double greatestMinimapScale = 0.14;

void paintOverlayCard(QPainter& painter, const QRect& rect, const GraphStyle& style)
{
    painter.setRenderHint(QPainter::Antialiasing);
    QColor fill = style.card;
    fill.setAlpha(242);
    painter.setBrush(fill);
    painter.setPen(style.neutralFill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

} // namespace

GraphLegendBox::GraphLegendBox(GraphView& view)
    : QWidget(&view)
    , m_view(view)
{
    setAccessibleName(tr("Legend"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void GraphLegendBox::placeIn(const QRect& room)
{
    const ScenePicture& picture = m_view.picture();
    const GraphLegend& legend = picture.colouring->legend;
    // It lies along the flow, where a long graph leaves room.
    const bool asColumn = picture.scene->flow == Flow::Down && legend.size(*picture.marks, 0).height() < room.height();
    m_rowWidth = asColumn ? 0 : room.width() - largestMinimap.height() - 4 * overlayPadding;
    resize(legend.size(*picture.marks, m_rowWidth).toSize() + QSize(2, 2) * overlayPadding);
    move(room.left(), room.bottom() + 1 - height());

    QStringList texts{legend.title};
    for (const LegendEntry& entry : legend.entries)
        texts << entry.text;
    setAccessibleDescription(texts.join(u'\n'));
}

void GraphLegendBox::paintEvent(QPaintEvent*)
{
    const ScenePicture& picture = m_view.picture();
    QPainter painter(this);
    paintOverlayCard(painter, rect(), picture.marks->style);
    picture.colouring->legend.paint(painter, *picture.marks, {overlayPadding, overlayPadding}, m_rowWidth);
}

GraphMinimap::GraphMinimap(GraphView& view)
    : QWidget(&view)
    , m_view(view)
{
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::OpenHandCursor);
    setAttribute(Qt::WA_NoMousePropagation);
}

void GraphMinimap::placeIn(const QRect& room)
{
    const GraphScene& scene = *m_view.picture().scene;
    const QSize padding = QSize(2, 2) * overlayPadding;
    const QSizeF most =
        (scene.flow == Flow::Down ? largestMinimap : largestMinimap.transposed()).boundedTo(room.size()) - padding;
    const QSizeF bounds = scene.layout.bounds.size().expandedTo({1, 1});
    const double fitsWidth = most.width() / bounds.width();
    const double fitsHeight = most.height() / bounds.height();
    m_scale = std::clamp(std::min(fitsWidth, fitsHeight), leastMinimapScale, greatestMinimapScale);
    resize(
        ((bounds * m_scale).boundedTo(most).toSize() + padding).expandedTo({smallestMinimapSide, smallestMinimapSide}));
    move(room.bottomRight() - rect().bottomRight());
}

QRectF GraphMinimap::mapRect() const
{
    return rect().adjusted(overlayPadding, overlayPadding, -overlayPadding, -overlayPadding);
}

QTransform GraphMinimap::mapping() const
{
    const QRectF& bounds = m_view.picture().scene->layout.bounds;
    const QPointF centre = m_view.camera().viewpoint().centre;
    const auto shift = [this](double start, double length, double place, double room) {
        const double excess = length * m_scale - room;
        return -start * m_scale - excess * (excess > 0 ? std::clamp((place - start) / length, 0.0, 1.0) : 0.5);
    };
    const QRectF map = mapRect();
    return QTransform::fromTranslate(map.left() + shift(bounds.left(), bounds.width(), centre.x(), map.width()),
                                     map.top() + shift(bounds.top(), bounds.height(), centre.y(), map.height()))
        .scale(m_scale, m_scale);
}

void GraphMinimap::paintEvent(QPaintEvent*)
{
    const ScenePicture& picture = m_view.picture();
    const GraphStyle& style = picture.marks->style;
    QPainter painter(this);
    paintOverlayCard(painter, rect(), style);

    const QRect inside = rect().adjusted(3, 3, -3, -3);
    const QTransform transform = mapping();
    painter.setClipRect(inside);
    painter.setTransform(transform);
    paintScene(painter, picture, transform.inverted().mapRect(QRectF(inside)), m_scale, m_view.emphasis());

    painter.resetTransform();
    QColor wash = style.accent;
    wash.setAlpha(28);
    painter.setPen(style.accent);
    painter.setBrush(wash);
    painter.drawRoundedRect(
        transform.mapRect(m_view.camera().visibleArea()) & QRectF(inside).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
}

void GraphMinimap::mousePressEvent(QMouseEvent* event)
{
    m_draggedFrom = event->position();
    const QPointF point = mapping().inverted().map(event->position());
    if (!m_view.camera().visibleArea().contains(point))
        m_view.moveTo({point, m_view.camera().zoom()}, GraphCamera::Motion::Glide);
}

void GraphMinimap::mouseMoveEvent(QMouseEvent* event)
{
    const QSizeF bounds = m_view.picture().scene->layout.bounds.size();
    const QPointF moved = event->position() - std::exchange(m_draggedFrom, event->position());
    const QPointF step(moved.x() * std::max(1 / m_scale, bounds.width() / mapRect().width()),
                       moved.y() * std::max(1 / m_scale, bounds.height() / mapRect().height()));
    m_view.moveTo({m_view.camera().destination().centre + step, m_view.camera().zoom()}, GraphCamera::Motion::Jump);
}

} // namespace ql
