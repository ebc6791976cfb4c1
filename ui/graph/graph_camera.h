#pragma once

#include "ui/graph/graph_browser.h"

#include <QVariantAnimation>

namespace ql {

/// Maps between a scene and the widget that shows it, and glides from one viewpoint to the next.
class GraphCamera : public QObject {
    Q_OBJECT

public:
    enum class Motion : std::uint8_t { Jump, Glide };

    GraphCamera();

    void setViewSize(const QSizeF& size) { m_size = size; }
    void setSceneBounds(const QRectF& bounds) { m_bounds = bounds; }

    const Viewpoint& viewpoint() const { return m_now; }
    /// Where a glide will end.
    const Viewpoint& destination() const { return m_to; }
    double zoom() const { return m_now.zoom; }
    QRectF visibleArea() const { return areaFrom(m_now); }
    QPointF toScene(const QPointF& point) const { return visibleArea().topLeft() + point / zoom(); }
    QPointF toView(const QPointF& point) const { return (point - visibleArea().topLeft()) * zoom(); }

    /// It stops short of losing the scene from sight.
    void moveTo(Viewpoint viewpoint, Motion motion);
    void panBy(const QPointF& pixels, Motion motion);
    /// What is under `pixel` stays there.
    void zoomBy(double factor, const QPointF& pixel, Motion motion);

    /// All of `area`, at no more than life size.
    Viewpoint fitting(const QRectF& area) const;
    /// The whole scene where that can be read, and otherwise its beginning, around `first`.
    Viewpoint starting(Flow flow, const QRectF& first) const;
    /// The destination itself where `area` can be read from there.
    Viewpoint showing(const QRectF& area) const;
    /// The destination, moved no further than brings `area`, or its beginning, into sight.
    Viewpoint keeping(const QRectF& area) const;

signals:
    void moved();

private:
    QRectF areaFrom(const Viewpoint& viewpoint) const;
    double limitedZoom(double zoom) const;

    QSizeF m_size{1, 1};
    QRectF m_bounds;
    Viewpoint m_now;
    Viewpoint m_from;
    Viewpoint m_to;
    QVariantAnimation m_glide;
};

} // namespace ql
