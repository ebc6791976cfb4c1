#include "ui/plots/chart_hover.h"

#include "core/base/format.h"
#include "core/base/message.h"
#include "ui/plots/chart_axes.h"

#include <qcustomplot.h>

namespace ql {
namespace {

QString hoverValue(const ChartAxis& axis, double value)
{
    if (axis.scale == ChartAxis::Scale::Percent)
        return formatPercent(value);
    return value == std::round(value) && std::abs(value) < 1e15 ? formatCount(std::llround(value))
                                                                : formatNumber(value, 4);
}

QString hoverLine(const QString& name, const QString& value)
{
    return Message::tr("%1: %2").arg(name).arg(value).text();
}

std::optional<ChartHit> hitImage(const QCustomPlot& plot, const Chart& chart, const ChartImage& image, QPointF position)
{
    const int column = qRound(plot.xAxis->pixelToCoord(position.x()));
    const int row = qRound(plot.yAxis->pixelToCoord(position.y()));
    if (column < 0 || column >= image.columns || row < 0 || row >= image.rows)
        return {};
    const QStringList lines{hoverLine(chart.x.title, formatCount(column)), hoverLine(chart.y.title, formatCount(row)),
                            hoverLine(image.valueTitle, hoverValue({}, image.at(column, row)))};
    return ChartHit{chartToPixels(plot, chart, column, row), lines.join(u'\n')};
}

QString pointText(const Chart& chart, const ChartSeries& nearest, qsizetype point)
{
    QStringList lines;
    if (const QString label = nearest.labels.value(point, chart.x.categories.value(point)); !label.isEmpty())
        lines.append(label);
    if (chart.x.categories.isEmpty())
        lines.append(hoverLine(chart.x.title, hoverValue(chart.x, nearest.x[point])));
    for (const ChartSeries& series : chart.series) {
        const qsizetype at = &series == &nearest ? point : series.x.indexOf(nearest.x[point]);
        if (at < 0 || std::isnan(series.y[at]) || series.ids.value(at) != nearest.ids.value(point))
            continue;
        QString value = hoverValue(chart.y, series.y[at]);
        if (!series.low.isEmpty())
            value = Message::tr("%1 to %2").arg(hoverValue(chart.y, series.low[at])).arg(value).text();
        const bool named = chart.series.size() > 1 && !series.name.isEmpty();
        lines.append(hoverLine(named ? u"%1, %2"_s.arg(chart.y.title, series.name) : chart.y.title, value));
    }
    return lines.join(u'\n');
}

} // namespace

QPointF chartToPixels(const QCustomPlot& plot, const Chart& chart, double x, double y)
{
    const QPointF pixels(axisForX(plot, chart)->coordToPixel(x), axisForY(plot, chart)->coordToPixel(y));
    return chart.sideways ? pixels.transposed() : pixels;
}

std::optional<ChartHit> hitChart(const QCustomPlot& plot, const Chart& chart, QPointF position)
{
    if (chart.isEmpty() || !plot.axisRect()->rect().contains(position.toPoint()))
        return {};
    if (chart.image)
        return hitImage(plot, chart, *chart.image, position);

    double shortest = 40;
    const ChartSeries* nearest = nullptr;
    qsizetype nearestPoint = 0;
    for (const ChartSeries& series : chart.series) {
        // Lines and bars answer anywhere above or below; height only settles ties.
        const double heightWeight = series.style == ChartSeries::Style::Points ? 1 : 0.01;
        for (qsizetype point = 0; point < series.x.size(); ++point) {
            QPointF away = chartToPixels(plot, chart, series.x[point], series.y[point]) - position;
            away = chart.sideways ? away.transposed() : away;
            if (const double distance = std::hypot(away.x(), away.y() * heightWeight); distance < shortest) {
                shortest = distance;
                nearest = &series;
                nearestPoint = point;
            }
        }
    }
    if (!nearest)
        return {};
    return ChartHit{chartToPixels(plot, chart, nearest->x[nearestPoint], nearest->y[nearestPoint]),
                    pointText(chart, *nearest, nearestPoint),
                    nearest->ids.isEmpty() ? std::nullopt : std::optional(nearest->ids[nearestPoint])};
}

} // namespace ql
