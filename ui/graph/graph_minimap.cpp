#include "ui/graph/graph_minimap.h"

#include "ui/graph/graph_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace ql {
namespace {

constexpr int minimapPadding = 5;
constexpr int minimapBreadth = 64;
/// Below the first a node is less than a pixel high; above the second the map is no overview.
constexpr double leastMinimapScale = 0.035;
constexpr double greatestMinimapScale = 0.14;

} // namespace

GraphMinimap::GraphMinimap(GraphView& view)
    : m_view(view)
{
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::OpenHandCursor);
    view.installEventFilter(this);
}

QSize GraphMinimap::sizeHint() const
{
    return {minimapBreadth, minimapBreadth};
}

bool GraphMinimap::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Paint)
        update();
    return false;
}

double GraphMinimap::scale() const
{
    const QSizeF bounds = m_view.picture().scene->layout.bounds.size().expandedTo({1, 1});
    const double fitting = std::min(mapRect().width() / bounds.width(), mapRect().height() / bounds.height());
    return std::clamp(fitting, leastMinimapScale, greatestMinimapScale);
}

QRectF GraphMinimap::mapRect() const
{
    return rect().adjusted(minimapPadding, minimapPadding, -minimapPadding, -minimapPadding);
}

QTransform GraphMinimap::mapping() const
{
    const QRectF& bounds = m_view.picture().scene->layout.bounds;
    const QPointF centre = m_view.camera().viewpoint().centre;
    const auto shift = [this](double start, double length, double place, double room) {
        const double excess = length * scale() - room;
        return -start * scale() - excess * (excess > 0 ? std::clamp((place - start) / length, 0.0, 1.0) : 0.5);
    };
    const QRectF map = mapRect();
    return QTransform::fromTranslate(map.left() + shift(bounds.left(), bounds.width(), centre.x(), map.width()),
                                     map.top() + shift(bounds.top(), bounds.height(), centre.y(), map.height()))
        .scale(scale(), scale());
}

void GraphMinimap::paintEvent(QPaintEvent*)
{
    const ScenePicture& picture = m_view.picture();
    const GraphStyle& style = picture.marks->style;
    QPainter painter(this);
    painter.fillRect(rect(), style.card);
    painter.setPen(style.neutralFill);
    painter.drawLine({}, height() > width() ? rect().bottomLeft() : rect().topRight());
    if (!picture.scene)
        return;
    painter.setRenderHint(QPainter::Antialiasing);

    const QRect inside = rect().adjusted(3, 3, -3, -3);
    const QTransform transform = mapping();
    painter.setClipRect(inside);
    painter.setTransform(transform);
    paintScene(painter, picture, transform.inverted().mapRect(QRectF(inside)), scale(), m_view.emphasis());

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
    if (!m_view.picture().scene)
        return;
    m_draggedFrom = event->position();
    const QPointF point = mapping().inverted().map(event->position());
    if (!m_view.camera().visibleArea().contains(point))
        m_view.moveTo({point, m_view.camera().zoom()}, GraphCamera::Motion::Glide);
}

void GraphMinimap::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_view.picture().scene)
        return;
    const QSizeF bounds = m_view.picture().scene->layout.bounds.size();
    const QPointF moved = event->position() - std::exchange(m_draggedFrom, event->position());
    const QPointF step(moved.x() * std::max(1 / scale(), bounds.width() / mapRect().width()),
                       moved.y() * std::max(1 / scale(), bounds.height() / mapRect().height()));
    m_view.moveTo({m_view.camera().destination().centre + step, m_view.camera().zoom()}, GraphCamera::Motion::Jump);
}

} // namespace ql
