#pragma once

#include "ui/draw/chart.h"
#include "ui/draw/colours.h"

class QCustomPlot;
class QFont;
class QPainter;
class QSize;

namespace ql {

/// Replaces all that `plot` shows, in the plot's own font. It does not replot.
void drawChart(QCustomPlot& plot, const Chart& chart, const PlotColours& colours);

/// Paints the chart as vectors and real text, for paper. Give `font` a pixel size: one pixel becomes one of the
/// painter's units. It makes a hidden widget, so call it on the application's thread.
void paintChart(QPainter& painter, QSize size, const Chart& chart, const QFont& font);

} // namespace ql
