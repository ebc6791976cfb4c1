#include "ui/graph/graph_camera.h"

#include <cmath>

namespace ql {
namespace {

constexpr int glideMilliseconds = 170;
constexpr double viewMargin = 20;
constexpr double greatestZoom = 4;
constexpr double readableZoom = 0.9;
/// Small text is only just legible here.
constexpr double leastStartingZoom = 0.66;

} // namespace

GraphCamera::GraphCamera()
{
    m_glide.setStartValue(0.0);
    m_glide.setEndValue(1.0);
    m_glide.setDuration(glideMilliseconds);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        // With the centre and the visible size both linear, the point that is zoomed about stays still.
        const double share = value.toDouble();
        m_now = {m_from.centre + (m_to.centre - m_from.centre) * share,
                 1 / std::lerp(1 / m_from.zoom, 1 / m_to.zoom, share)};
        emit moved();
    });
}

QRectF GraphCamera::areaFrom(const Viewpoint& viewpoint) const
{
    QRectF area({}, m_size / viewpoint.zoom);
    area.moveCenter(viewpoint.centre);
    return area;
}

double GraphCamera::limitedZoom(double zoom) const
{
    return std::clamp(zoom, std::min(fitting(m_bounds).zoom, 0.2), greatestZoom);
}

void GraphCamera::moveTo(Viewpoint viewpoint, Motion motion)
{
    viewpoint.zoom = limitedZoom(viewpoint.zoom);
    const QSizeF slack = m_size * 0.4 / viewpoint.zoom;
    viewpoint.centre = {
        std::clamp(viewpoint.centre.x(), m_bounds.left() - slack.width(), m_bounds.right() + slack.width()),
        std::clamp(viewpoint.centre.y(), m_bounds.top() - slack.height(), m_bounds.bottom() + slack.height())};
    m_glide.stop();
    m_from = m_now;
    m_to = viewpoint;
    if (motion == Motion::Glide)
        return m_glide.start();
    m_now = viewpoint;
    emit moved();
}

void GraphCamera::panBy(const QPointF& pixels, Motion motion)
{
    moveTo({m_to.centre + pixels / m_to.zoom, m_to.zoom}, motion);
}

void GraphCamera::zoomBy(double factor, const QPointF& pixel, Motion motion)
{
    const double zoom = limitedZoom(m_to.zoom * factor);
    const QPointF offset = pixel - QRectF({}, m_size).center();
    moveTo({m_to.centre + offset / m_to.zoom - offset / zoom, zoom}, motion);
}

Viewpoint GraphCamera::fitting(const QRectF& area) const
{
    const QSizeF room = (m_size - QSizeF(2 * viewMargin, 2 * viewMargin)).expandedTo({1, 1});
    const QSizeF size = area.size().expandedTo({1, 1});
    return {area.center(), std::min({1.0, room.width() / size.width(), room.height() / size.height()})};
}

Viewpoint GraphCamera::starting(Flow flow, const QRectF& first) const
{
    if (const Viewpoint whole = fitting(m_bounds); whole.zoom >= leastStartingZoom)
        return whole;
    const bool down = flow == Flow::Down;
    const QSizeF breadth = down ? QSizeF(m_bounds.width(), 1) : QSizeF(1, m_bounds.height());
    const double fitsAcross = fitting({{}, breadth}).zoom;
    const double zoom = std::max(fitsAcross, readableZoom);
    const QPointF across = fitsAcross >= zoom ? m_bounds.center() : first.center();
    const QSizeF ahead = (m_size / 2 - QSizeF(viewMargin, viewMargin)) / zoom;
    return {down ? QPointF(across.x(), first.top() + ahead.height())
                 : QPointF(first.left() + ahead.width(), across.y()),
            zoom};
}

Viewpoint GraphCamera::showing(const QRectF& area) const
{
    const double fits = fitting(area).zoom;
    const double zoom =
        m_to.zoom < leastStartingZoom || m_to.zoom > fits ? std::max(fits, std::min(m_to.zoom, 0.3)) : m_to.zoom;
    if (const double margin = viewMargin / m_to.zoom;
        m_to.zoom >= std::min(zoom, leastStartingZoom)
        && areaFrom(m_to).adjusted(margin, margin, -margin, -margin).contains(area))
        return m_to;
    // Of something too large to fit, the beginning.
    const QSizeF room = (m_size - QSizeF(2 * viewMargin, 2 * viewMargin)) / zoom;
    return {QRectF(area.topLeft(), area.size().boundedTo(room)).center(), zoom};
}

Viewpoint GraphCamera::keeping(const QRectF& area) const
{
    const double margin = viewMargin / m_to.zoom;
    const QRectF room = areaFrom(m_to).adjusted(margin, margin, -margin, -margin);
    const QPointF before = area.topLeft() - room.topLeft();
    const QPointF beyond = area.bottomRight() - room.bottomRight();
    const QPointF shift(std::min(before.x(), std::max(beyond.x(), 0.0)),
                        std::min(before.y(), std::max(beyond.y(), 0.0)));
    return {m_to.centre + shift, m_to.zoom};
}

} // namespace ql
