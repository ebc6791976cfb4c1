#pragma once

#include "core/scheme/settings.h"

#include <QList>
#include <QStringList>

#include <optional>
#include <vector>

namespace ql {

struct ChartAxis {
    enum class Scale : std::uint8_t { Linear, Logarithmic, Integer, Percent };

    QString title;
    Scale scale = Scale::Linear;
    /// Names for 0, 1, 2…, in place of numbers.
    QStringList categories;
    /// Absent: fits the data.
    std::optional<Range> range;
};

struct ChartSeries {
    enum class Style : std::uint8_t {
        Line,
        Points,
        /// Filled steps; `x` holds the centres of the bins.
        Histogram,
        /// Several bar series stand side by side.
        Bars,
        /// A stroke from `low` to `y`.
        Ranges,
    };
    /// Picks the colour. With Error, `y` is an SQNR and each point takes errorColour().
    enum class Role : std::uint8_t { Reference, Quantized, Accent, Neutral, Good, Bad, Error };

    QString name;
    Style style = Style::Line;
    Role role = Role::Reference;
    QList<double> x;
    /// NaN leaves a gap.
    QList<double> y;
    QList<double> low;
    /// Optional, one for each point: its name on hover and in CSV.
    QStringList labels;
    /// Optional, one for each point: what a click on it reports.
    QList<int> ids;

    void add(double pointX, double pointY)
    {
        x.append(pointX);
        y.append(pointY);
    }
};

/// A dashed line across the plot, such as a threshold.
struct ChartGuide {
    Qt::Orientation orientation = Qt::Horizontal;
    double value = 0;
    QString label;
};

/// A grid of values, drawn as colours.
struct ChartImage {
    enum class Palette : std::uint8_t { Sequential, Diverging };

    QString valueTitle;
    int columns = 0;
    int rows = 0;
    /// Row by row, from the top.
    std::vector<float> values;
    /// The values at the ends of the palette.
    Range scale;
    Palette palette = Palette::Sequential;

    float at(int column, int row) const { return values[static_cast<size_t>(row) * columns + column]; }
};

/// All that a plot shows, as a value. The window, the report, hovering and CSV all work from it.
struct Chart {
    QString title;
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartSeries> series;
    std::vector<ChartGuide> guides;
    /// A span of x, such as the clipping range. What lies outside it is shaded.
    std::optional<Range> band;
    QString bandLabel;
    std::optional<ChartImage> image;
    /// Draws y = x.
    bool diagonal = false;
    /// Lays x down the side, for bars with long names.
    bool sideways = false;
    /// Shown where there is nothing to draw.
    QString emptyText;

    bool isEmpty() const;
};

/// Counts of equal bins that cover `range`.
ChartSeries histogramSeries(const QString& name, ChartSeries::Role role, Range range, const QList<double>& counts);

/// One row for each point or cell.
QString chartCsv(const Chart& chart);

} // namespace ql
