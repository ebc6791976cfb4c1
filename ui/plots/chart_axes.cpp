#include "ui/plots/chart_axes.h"

#include <qcustomplot.h>

namespace ql {
namespace {

/// Many locales write the exponent as "E", and QCustomPlot makes a power of ten only of "e".
template <typename Ticker> class PowerOfTenTicker : public Ticker {
protected:
    QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override
    {
        return Ticker::getTickLabel(tick, locale, format, precision).toLower();
    }
};

/// Makes as many ticks as the plot's present size has room for.
class FittingTicker : public PowerOfTenTicker<QCPAxisTicker> {
public:
    FittingTicker(const QCPAxis& axis, ChartAxis::Scale scale)
        : m_axis(axis)
        , m_scale(scale)
    {
    }

protected:
    double getTickStep(const QCPRange& range) override
    {
        const QSize size = m_axis.parentPlot()->viewport().size();
        const int line = m_axis.parentPlot()->fontMetrics().height();
        const int room = m_axis.orientation() == Qt::Horizontal ? (size.width() - 3 * line) / (4 * line)
                                                                : (size.height() - 4 * line) / (2 * line);
        const double exact = range.size() / std::clamp(room, 2, 8);
        const double magnitude = std::pow(10.0, std::floor(std::log10(exact)));
        const double step = magnitude * pickClosest(exact / magnitude, {1, 2, 5, 10});
        return m_scale == ChartAxis::Scale::Integer ? std::max(1.0, step) : step;
    }

    QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override
    {
        if (m_scale == ChartAxis::Scale::Percent)
            return tick > 1.0001 ? QString() : locale.toString(tick * 100, 'g', 6) + u'%';
        return PowerOfTenTicker::getTickLabel(tick, locale, format, precision);
    }

private:
    const QCPAxis& m_axis;
    ChartAxis::Scale m_scale;
};

/// Square cells can leave a picture much less room than its plot has, so its labels are spaced by its own size.
class PictureTicker : public QCPAxisTicker {
public:
    explicit PictureTicker(const QCPAxis& axis)
        : m_axis(axis)
    {
    }

protected:
    double getTickStep(const QCPRange& range) override
    {
        const QFontMetrics metrics = m_axis.parentPlot()->fontMetrics();
        const QSize size = m_axis.axisRect()->size().expandedTo({1, 1});
        const int widestLabel = metrics.horizontalAdvance(m_axis.parentPlot()->locale().toString(qRound(range.upper)));
        const double share = m_axis.orientation() == Qt::Horizontal
                               ? static_cast<double>(widestLabel + metrics.height()) / size.width()
                               : 1.5 * metrics.height() / size.height();
        const double least = std::max(1.0, range.size() * std::max(share, 0.125));
        const double magnitude = std::pow(10.0, std::floor(std::log10(least)));
        const std::vector multiples{1.0, 2.0, 5.0};
        const auto enough = std::ranges::lower_bound(multiples, least / magnitude);
        return magnitude * (enough == multiples.end() ? 10 : *enough);
    }

private:
    const QCPAxis& m_axis;
};

class AxisExtent {
public:
    explicit AxisExtent(const ChartAxis& axis)
        : m_axis(axis)
    {
    }

    void include(double value)
    {
        if (!std::isfinite(value) || (isLogarithmic() && value <= 0))
            return;
        m_low = std::min(m_low, value);
        m_high = std::max(m_high, value);
    }

    /// With `standsOnZero`, no margin is left below bars.
    QCPRange range(double margin, bool standsOnZero = false) const
    {
        if (m_axis.range)
            return {m_axis.range->low, m_axis.range->high};
        if (m_low > m_high)
            return {isLogarithmic() ? 0.1 : 0, 1};
        if (isLogarithmic())
            return {m_low / 2, m_high * 2};
        const double pad = m_high > m_low ? (m_high - m_low) * margin : (m_high == 0 ? 1 : std::abs(m_high) / 10);
        return {standsOnZero && m_low == 0 ? 0 : m_low - pad, m_high + pad};
    }

private:
    bool isLogarithmic() const { return m_axis.scale == ChartAxis::Scale::Logarithmic; }

    const ChartAxis& m_axis;
    double m_low = std::numeric_limits<double>::infinity();
    double m_high = -std::numeric_limits<double>::infinity();
};

void fitAxisRanges(QCPAxis& xAxis, QCPAxis& yAxis, const Chart& chart)
{
    if (chart.image) {
        xAxis.setRange(-0.5, chart.image->columns - 0.5);
        yAxis.setRange(-0.5, chart.image->rows - 0.5);
        return;
    }
    using enum ChartSeries::Style;
    AxisExtent x(chart.x);
    AxisExtent y(chart.y);
    bool hasPoints = false;
    bool standsOnZero = false;
    for (const ChartSeries& series : chart.series) {
        const bool isWide = series.style != Line && series.style != Points;
        const double half = isWide ? seriesStep(series) / 2 : 0;
        hasPoints |= !isWide;
        standsOnZero |= series.style == Histogram || series.style == Bars;
        for (qsizetype point = 0; point < series.x.size(); ++point) {
            x.include(series.x[point] - half);
            x.include(series.x[point] + half);
            y.include(series.y[point]);
            y.include(series.low.value(point, series.y[point]));
        }
    }
    if (standsOnZero)
        y.include(0);
    for (const ChartGuide& guide : chart.guides)
        (guide.orientation == Qt::Horizontal ? y : x).include(guide.value);
    if (chart.band) {
        x.include(chart.band->low);
        x.include(chart.band->high);
    }
    xAxis.setRange(x.range(hasPoints || chart.band ? 0.05 : 0.01));
    yAxis.setRange(y.range(0.1, standsOnZero));
}

/// On two lines where that is allowed and helps, and else elided.
QString fittedCategory(const QString& name, const QFontMetrics& metrics, int room, bool mayWrap)
{
    const qsizetype space = name.indexOf(u' ', name.size() / 3);
    if (!mayWrap || space < 0 || metrics.horizontalAdvance(name) <= room)
        return metrics.elidedText(name, Qt::ElideMiddle, room);
    return metrics.elidedText(name.left(space), Qt::ElideRight, room) + u'\n'
         + metrics.elidedText(name.mid(space + 1), Qt::ElideRight, room);
}

QSharedPointer<QCPAxisTicker> tickerFor(const QCPAxis& axis, const ChartAxis& description)
{
    const QCustomPlot& plot = *axis.parentPlot();
    if (!description.categories.isEmpty()) {
        const int count = static_cast<int>(description.categories.size());
        const int width = plot.viewport().width();
        const int room = axis.orientation() == Qt::Vertical ? width * 2 / 5 : (width - 48) / count;
        const bool mayWrap = plot.viewport().height() >= (2 * count + 3) * plot.fontMetrics().height();
        auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (int index = 0; index < count; ++index)
            ticker->addTick(index, fittedCategory(description.categories[index], plot.fontMetrics(), room, mayWrap));
        return ticker;
    }
    if (description.scale != ChartAxis::Scale::Logarithmic)
        return QSharedPointer<FittingTicker>::create(axis, description.scale);
    auto ticker = QSharedPointer<PowerOfTenTicker<QCPAxisTickerLog>>::create();
    ticker->setTickCount(std::clamp(plot.viewport().height() / 60, 3, 6));
    return ticker;
}

void styleAxis(QCPAxis& axis, const ChartAxis& description, const PlotColours& colours)
{
    const bool logarithmic = description.scale == ChartAxis::Scale::Logarithmic;
    const QFont font = axis.parentPlot()->font();
    axis.setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setTicker(tickerFor(axis, description));
    // The powers of ten would also catch the "e+" of a name.
    axis.setNumberFormat(description.categories.isEmpty() ? QStringLiteral("gbc") : QStringLiteral("g"));
    axis.setNumberPrecision(logarithmic ? 3 : 5);
    axis.setLabel(description.title);
    axis.setLabelFont(font);
    axis.setLabelColor(colours.mutedText);
    axis.setLabelPadding(2);
    axis.setTickLabelFont(font);
    axis.setTickLabelColor(colours.mutedText);
    axis.setTickLabelPadding(3);
    axis.setPadding(4);
    axis.setBasePen(axis.orientation() == Qt::Horizontal ? QPen(colours.neutral) : QPen(Qt::NoPen));
    axis.setTickPen(axis.basePen());
    axis.setTickLength(0, 3);
    axis.setSubTicks(false);
    axis.grid()->setVisible(description.categories.isEmpty());
    axis.grid()->setPen(QPen(colours.grid));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

} // namespace

QCPAxis* axisForX(const QCustomPlot& plot, const Chart& chart)
{
    return chart.sideways ? plot.yAxis : plot.xAxis;
}

QCPAxis* axisForY(const QCustomPlot& plot, const Chart& chart)
{
    return chart.sideways ? plot.xAxis : plot.yAxis;
}

void setUpAxes(QCustomPlot& plot, const Chart& chart, const PlotColours& colours)
{
    QCPAxis& x = *axisForX(plot, chart);
    QCPAxis& y = *axisForY(plot, chart);
    styleAxis(x, chart.x, colours);
    styleAxis(y, chart.y, colours);
    if (chart.image) {
        for (QCPAxis* axis : {&x, &y})
            axis->setTicker(QSharedPointer<PictureTicker>::create(*axis));
    }
    if (chart.sideways)
        x.setLabel({});
    plot.yAxis->setRangeReversed(chart.sideways || chart.image);
    fitAxisRanges(x, y, chart);
    plot.axisRect()->setVisible(!chart.isEmpty());
}

double seriesStep(const ChartSeries& series)
{
    return series.x.size() > 1 ? series.x[1] - series.x[0] : 1;
}

} // namespace ql
