#include "ui/draw/chart.h"

#include "core/base/format.h"
#include "core/base/message.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

QString csvOfImage(const Chart& chart, const ChartImage& image)
{
    QString csv = csvLine({chart.x.title, chart.y.title, image.valueTitle});
    for (int row = 0; row < image.rows; ++row) {
        for (int column = 0; column < image.columns; ++column)
            csv += u"%1,%2,%3\r\n"_s.arg(column).arg(row).arg(csvNumber(image.at(column, row)));
    }
    return csv;
}

} // namespace

bool Chart::isEmpty() const
{
    if (image)
        return image->values.empty();
    return std::ranges::none_of(series, [](const ChartSeries& one) {
        return std::ranges::any_of(one.y, [](double y) { return std::isfinite(y); });
    });
}

ChartSeries histogramSeries(const QString& name, ChartSeries::Role role, Range range, const QList<double>& counts)
{
    ChartSeries series{.name = name, .style = ChartSeries::Style::Histogram, .role = role, .y = counts};
    for (qsizetype bin = 0; bin < counts.size(); ++bin) {
        const double share = (static_cast<double>(bin) + 0.5) / static_cast<double>(counts.size());
        series.x.append(std::lerp(range.low, range.high, share));
    }
    return series;
}

QString chartCsv(const Chart& chart)
{
    if (chart.image)
        return csvOfImage(chart, *chart.image);

    const bool hasRanges = std::ranges::any_of(chart.series, [](const auto& series) { return !series.low.isEmpty(); });
    QStringList titles{Message::tr("Series").text(), Message::tr("Name").text(), chart.x.title};
    titles += hasRanges ? QStringList{Message::tr("Lowest").text(), Message::tr("Highest").text()}
                        : QStringList{chart.y.title};
    QString csv = csvLine(titles);
    for (const ChartSeries& series : chart.series) {
        for (qsizetype point = 0; point < series.x.size(); ++point) {
            QStringList cells{series.name, series.labels.value(point, chart.x.categories.value(point)),
                              csvNumber(series.x[point])};
            if (hasRanges)
                cells.append(csvNumber(series.low.value(point, series.y[point])));
            csv += csvLine(cells << csvNumber(series.y[point]));
        }
    }
    return csv;
}

} // namespace ql
