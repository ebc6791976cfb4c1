#pragma once

#include "ui/draw/graph_marks.h"

namespace ql {

struct LegendEntry {
    enum class Mark : std::uint8_t { Swatch, Frame, NearMiss, Custom, Badge };

    QString text;
    /// For a swatch.
    QColor colour;
    Mark mark = Mark::Swatch;
    /// For a frame.
    GroupKind kind = GroupKind::IntegerKernel;
};

struct GraphLegend {
    QString title;
    std::vector<LegendEntry> entries;

    /// Entries run along rows of at most `width`, so a width of 0 gives a column.
    QSizeF size(const GraphMarks& marks, double width) const;
    void paint(QPainter& painter, const GraphMarks& marks, const QPointF& corner, double width) const;
};

} // namespace ql
