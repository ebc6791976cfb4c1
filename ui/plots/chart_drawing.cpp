#include "ui/plots/chart_drawing.h"

#include "core/base/thread_locale.h"
#include "ui/plots/chart_axes.h"
#include "ui/plots/chart_heading.h"

#include <QPicture>

namespace ql {
namespace {

QColor withOpacity(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

/// Turns a chart's series and marks into QCustomPlot's objects.
class ChartDrawer {
public:
    ChartDrawer(QCustomPlot& plot, const Chart& chart, const PlotColours& colours)
        : m_plot(plot)
        , m_chart(chart)
        , m_colours(colours)
        , m_x(axisForX(plot, chart))
        , m_y(axisForY(plot, chart))
    {
    }

    void addAll()
    {
        if (m_chart.image)
            addImage(*m_chart.image);
        if (m_chart.band)
            addBand(*m_chart.band);
        for (const ChartSeries& series : m_chart.series)
            addSeries(series);
        for (const ChartGuide& guide : m_chart.guides)
            addGuide(guide);
        if (m_chart.diagonal)
            addRule({0, 0}, {1, 1}, QPen(m_colours.mutedText, 1, Qt::DashLine));
    }

private:
    void addSeries(const ChartSeries& series)
    {
        const QColor colour = seriesColour(series.role, m_colours);
        switch (series.style) {
        case ChartSeries::Style::Line:
            addLine(series, colour);
            break;
        case ChartSeries::Style::Points:
            addPoints(series, colour);
            break;
        case ChartSeries::Style::Histogram:
        case ChartSeries::Style::Ranges:
            addSteps(series, colour);
            break;
        case ChartSeries::Style::Bars:
            addBars(series, colour);
            break;
        }
    }

    QCPGraph* addGraph(const QList<double>& x, QList<double> y)
    {
        std::ranges::replace_if(y, [](double value) { return !std::isfinite(value); }, qQNaN());
        QCPGraph* graph = m_plot.addGraph(m_x, m_y);
        graph->setData(x, y);
        return graph;
    }

    void addLine(const ChartSeries& series, const QColor& colour)
    {
        // Qt strokes long lines many times faster at one pixel.
        addGraph(series.x, series.y)->setPen(QPen(colour, series.x.size() > 300 ? 1 : 1.6));
        if (series.role == ChartSeries::Role::Error || series.x.size() <= 24)
            addPoints(series, colour);
    }

    void addPoints(const ChartSeries& series, const QColor& colour)
    {
        const qsizetype count = series.x.size();
        const double size = count > 400 ? 4 : (count > 100 ? 5 : 7);
        // A graph has one colour, so points are grouped by theirs.
        std::map<QRgb, ChartSeries> groups;
        for (qsizetype point = 0; point < count; ++point) {
            const bool byError = series.role == ChartSeries::Role::Error;
            const QColor own = byError ? errorColour(std::round(series.y[point])) : colour;
            groups[own.rgb()].add(series.x[point], series.y[point]);
        }
        for (const auto& [rgb, group] : groups) {
            QCPGraph* graph = addGraph(group.x, group.y);
            graph->setLineStyle(QCPGraph::lsNone);
            graph->setScatterStyle(seriesMarker(series.role, rgb, size));
        }
    }

    void addSteps(const ChartSeries& series, const QColor& colour)
    {
        const double half = seriesStep(series) / 2;
        const double floor = m_y->scaleType() == QCPAxis::stLogarithmic ? m_y->range().lower / 100 : 0;
        const auto level = [&](double value) {
            return !std::isfinite(value) || (floor > 0 && value < floor) ? floor : value;
        };
        auto* outline = new QCPCurve(m_x, m_y);
        for (qsizetype point = 0; point < series.x.size(); ++point) {
            outline->addData(series.x[point] - half, level(series.y[point]));
            outline->addData(series.x[point] + half, level(series.y[point]));
        }
        for (qsizetype point = series.x.size() - 1; point >= 0; --point) {
            outline->addData(series.x[point] + half, level(series.low.value(point, floor)));
            outline->addData(series.x[point] - half, level(series.low.value(point, floor)));
        }
        if (!series.x.isEmpty())
            outline->addData(series.x.first() - half, level(series.y.first()));
        outline->setPen(QPen(colour));
        // Two washes over each other make mud, so int8 is an outline over fp32's area.
        if (series.role != ChartSeries::Role::Quantized || m_chart.series.size() == 1)
            outline->setBrush(withOpacity(colour, 0.3F));
        outline->setAntialiased(false);
        outline->setAntialiasedFill(false);
    }

    void addBars(const ChartSeries& series, const QColor& colour)
    {
        const auto sideBySide =
            static_cast<double>(std::ranges::count(m_chart.series, ChartSeries::Style::Bars, &ChartSeries::style));
        const double width = seriesStep(series) * 0.76 / sideBySide;
        const double shift = (m_barSeries++ - (sideBySide - 1) / 2) * width;
        auto* bars = new QCPBars(m_x, m_y);
        for (qsizetype point = 0; point < series.x.size(); ++point) {
            if (std::isfinite(series.y[point]))
                bars->addData(series.x[point] + shift, series.y[point]);
        }
        if (m_y->scaleType() == QCPAxis::stLogarithmic)
            bars->setBaseValue(m_y->range().lower / 100);
        bars->setWidth(width);
        // The outline keeps bars that are narrower than a pixel in sight.
        bars->setPen(series.x.size() > 64 || m_chart.sideways ? QPen(colour) : QPen(Qt::NoPen));
        bars->setBrush(colour);
        bars->setAntialiased(false);
    }

    void addImage(const ChartImage& image)
    {
        // QCustomPlot cannot place a single row or column, so it gets two that are alike.
        const auto centres = [](int count) { return count > 1 ? QCPRange(0, count - 1) : QCPRange(-0.25, 0.25); };
        const int columns = std::max(image.columns, 2);
        const int rows = std::max(image.rows, 2);
        auto* map = new QCPColorMap(m_x, m_y);
        map->data()->setSize(columns, rows);
        map->data()->setRange(centres(image.columns), centres(image.rows));
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const float value = image.at(column % image.columns, row % image.rows);
                map->data()->setCell(column, row, std::isfinite(value) ? value : qQNaN());
            }
        }
        map->setInterpolate(false);
        map->setGradient(imageGradient(image.palette, m_colours));
        map->setDataRange(
            {image.scale.low, image.scale.high > image.scale.low ? image.scale.high : image.scale.low + 1});
    }

    void addRule(QPointF from, QPointF to, const QPen& pen)
    {
        auto* line = new QCPItemStraightLine(&m_plot);
        line->point1->setAxes(m_x, m_y);
        line->point2->setAxes(m_x, m_y);
        line->point1->setCoords(from);
        line->point2->setCoords(to);
        line->setPen(pen);
    }

    /// Beside the rule at `value`, against the top or the right of the plot.
    void addRuleLabel(const QString& text, Qt::Orientation orientation, double value, const QColor& colour)
    {
        if (text.isEmpty())
            return;
        auto* label = new QCPItemText(&m_plot);
        label->setText(text);
        label->setFont(m_plot.font());
        label->setColor(colour);
        label->setPadding({3, 0, 3, 0});
        label->setLayer(QStringLiteral("legend"));
        if ((orientation == Qt::Horizontal) != m_chart.sideways) {
            const bool isHigh = value > m_plot.yAxis->range().center();
            label->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
            label->position->setCoords(0, value);
            label->setPositionAlignment(Qt::AlignLeft | (isHigh ? Qt::AlignTop : Qt::AlignBottom));
        } else {
            label->setBrush(withOpacity(m_colours.background, 0.7F));
            const bool isRight = value > m_plot.xAxis->range().center();
            label->position->setTypeY(QCPItemPosition::ptAxisRectRatio);
            label->position->setCoords(value, 0);
            label->setPositionAlignment(Qt::AlignTop | (isRight ? Qt::AlignRight : Qt::AlignLeft));
        }
    }

    void addGuide(const ChartGuide& guide)
    {
        const QPen pen(m_colours.mutedText, 1, Qt::DashLine);
        if (guide.orientation == Qt::Horizontal)
            addRule({1, guide.value}, {2, guide.value}, pen);
        else
            addRule({guide.value, 1}, {guide.value, 2}, pen);
        addRuleLabel(guide.label, guide.orientation, guide.value, m_colours.mutedText);
    }

    void addBand(Range band)
    {
        for (const auto& [edge, side] : {std::pair(band.low, 0.0), std::pair(band.high, 1.0)}) {
            auto* shade = new QCPItemRect(&m_plot);
            shade->topLeft->setType(QCPItemPosition::ptAxisRectRatio);
            shade->topLeft->setCoords(side, 0);
            shade->bottomRight->setTypeY(QCPItemPosition::ptAxisRectRatio);
            shade->bottomRight->setCoords(edge, 1);
            shade->setPen(Qt::NoPen);
            shade->setBrush(withOpacity(m_colours.neutral, 0.16F));
            addRule({edge, 1}, {edge, 2}, QPen(m_colours.accent, 1.5));
        }
        addRuleLabel(m_chart.bandLabel, Qt::Vertical, band.high, m_colours.accent);
    }

    QCustomPlot& m_plot;
    const Chart& m_chart;
    const PlotColours& m_colours;
    QCPAxis* m_x;
    QCPAxis* m_y;
    int m_barSeries = 0;
};

ChartHeading& headingOf(QCustomPlot& plot)
{
    QCPLayoutGrid& layout = *plot.plotLayout();
    if (layout.rowCount() == 1) {
        layout.insertRow(0);
        layout.addElement(0, 0, new ChartHeading(&plot));
        layout.setRowSpacing(0);
    }
    return dynamic_cast<ChartHeading&>(*layout.element(0, 0));
}

void layOutPlot(QCustomPlot& plot)
{
    for (const auto phase : {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins, QCPLayoutElement::upLayout})
        plot.plotLayout()->update(phase);
}

/// Gives the room that square cells leave over to the margins. The ticks follow the size that this leaves.
void fitPicture(QCustomPlot& plot, const ChartImage& image)
{
    // Once for the size, and again for the margins of the labels that fit it.
    layOutPlot(plot);
    layOutPlot(plot);
    const double aspect = static_cast<double>(image.columns) / image.rows;
    if (aspect > 4 || aspect < 0.25)
        return;
    QCPAxisRect& area = *plot.axisRect();
    const QSize spare = area.size() - QSize(image.columns, image.rows).scaled(area.size(), Qt::KeepAspectRatio);
    area.setMinimumMargins(area.margins() + QMargins(spare.width() / 2, 0, spare.width() / 2, spare.height()));
    layOutPlot(plot);
}

} // namespace

void drawChart(QCustomPlot& plot, const Chart& chart, const PlotColours& colours)
{
    plot.clearPlottables();
    plot.clearItems();
    plot.setAutoAddPlottableToLegend(false);
    plot.setLocale(threadLocale());
    plot.setBackground(colours.background);
    plot.axisRect()->setMinimumMargins({8, 8, 16, 4});
    headingOf(plot).describe(chart, colours);
    setUpAxes(plot, chart, colours);
    if (chart.isEmpty())
        return;
    ChartDrawer(plot, chart, colours).addAll();
    if (chart.image)
        fitPicture(plot, *chart.image);
}

void paintChart(QPainter& painter, QSize size, const Chart& chart, const QFont& font)
{
    QCustomPlot plot;
    plot.setFont(font);
    plot.setViewport({{}, size});
    drawChart(plot, chart, PlotColours::light());

    // QCustomPlot draws only through its own painter, so its strokes are recorded and played back.
    QPicture recording;
    QCPPainter recorder(&recording);
    recorder.setMode(QCPPainter::pmVectorized);
    recorder.setMode(QCPPainter::pmNonCosmetic);
    plot.toPainter(&recorder, size.width(), size.height());
    recorder.end();

    // Playing back scales by the ratio of the two resolutions.
    const double played = static_cast<double>(painter.device()->logicalDpiX()) / recording.logicalDpiX();
    painter.save();
    painter.scale(1 / played, 1 / played);
    painter.drawPicture(0, 0, recording);
    painter.restore();
}

} // namespace ql
