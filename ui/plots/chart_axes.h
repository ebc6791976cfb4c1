#pragma once

#include "ui/draw/chart.h"
#include "ui/draw/colours.h"

class QCPAxis;
class QCustomPlot;

namespace ql {

/// The plot's axes for the chart's x and y, which a sideways chart swaps.
QCPAxis* axisForX(const QCustomPlot& plot, const Chart& chart);
QCPAxis* axisForY(const QCustomPlot& plot, const Chart& chart);

/// Titles, ticks, colours, and ranges that fit the data.
void setUpAxes(QCustomPlot& plot, const Chart& chart, const PlotColours& colours);

/// The distance between neighbouring bins or bars.
double seriesStep(const ChartSeries& series);

} // namespace ql
