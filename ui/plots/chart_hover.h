#pragma once

#include "ui/draw/chart.h"

#include <QPointF>

class QCustomPlot;

namespace ql {

/// The point of a chart that the pointer is at.
struct ChartHit {
    /// In pixels.
    QPointF position;
    /// Its name and values, one a line.
    QString text;
    std::optional<int> id;
};

/// `plot` must have drawn `chart`.
std::optional<ChartHit> hitChart(const QCustomPlot& plot, const Chart& chart, QPointF position);
QPointF chartToPixels(const QCustomPlot& plot, const Chart& chart, double x, double y);

} // namespace ql
