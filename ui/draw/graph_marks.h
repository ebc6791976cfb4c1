#pragma once

#include "ui/draw/graph_style.h"
#include "ui/draw/text_measurer.h"

class QPainter;

namespace ql {

/// The text and the small signs that the graph and its legend share.
class GraphMarks {
public:
    explicit GraphMarks(const GraphStyle& graphStyle);

    /// One line, centred vertically and elided to fit. Returns its width.
    static double drawText(QPainter& painter, const TextMeasurer& measurer, const QRectF& rect, const QString& text,
                           const QColor& colour, Qt::Alignment alignment = Qt::AlignLeft);

    void drawNearMiss(QPainter& painter, const QPointF& centre) const;
    void drawCustom(QPainter& painter, const QPointF& centre) const;
    void drawBadge(QPainter& painter, const QPointF& centre, const QString& text) const;
    /// A chevron that points right where closed, and down where open.
    static void drawOpener(QPainter& painter, const QPointF& centre, bool isOpen, const QColor& colour);

    GraphStyle style;
    TextMeasurer title;
    TextMeasurer small;
    TextMeasurer smallBold;
};

} // namespace ql
