#include "ui/plots/chart_heading.h"

#include "core/base/format.h"
#include "ui/draw/theme.h"

namespace ql {
namespace {

constexpr int headingInset = 8;
constexpr int headingTop = 4;
constexpr int menuButtonRoom = 24;
constexpr int swatchWidth = 14;
constexpr int swatchGap = 5;
constexpr int entryGap = 12;
constexpr int colourKeyWidth = 48;

} // namespace

QColor seriesColour(ChartSeries::Role role, const PlotColours& colours)
{
    using enum ChartSeries::Role;
    switch (role) {
    case Reference:
        return colours.reference;
    case Quantized:
        return colours.quantized;
    case Accent:
        return colours.accent;
    case Good:
        return colours.good;
    case Bad:
        return colours.bad;
    case Neutral:
    case Error:
        break;
    }
    return colours.neutral;
}

QCPScatterStyle seriesMarker(ChartSeries::Role role, const QColor& colour, double size)
{
    using enum ChartSeries::Role;
    switch (role) {
    case Accent:
        return {QCPScatterStyle::ssDiamond, colour, colour, size + 1};
    case Good:
        return {QCPScatterStyle::ssSquare, colour, colour, size - 1};
    case Bad:
        return {QCPScatterStyle::ssCross, QPen(colour, 2), Qt::NoBrush, size};
    case Error:
        return {QCPScatterStyle::ssCircle, QPen(PlotColours::light().mutedText, 0.7), colour, size};
    default:
        return {QCPScatterStyle::ssCircle, colour, colour, size - 1};
    }
}

QCPColorGradient imageGradient(ChartImage::Palette palette, const PlotColours& colours)
{
    QCPColorGradient gradient;
    gradient.setNanHandling(QCPColorGradient::nhTransparent);
    if (palette == ChartImage::Palette::Sequential) {
        // Five stops of viridis.
        gradient.setColorStops({{0, QRgb{0x440154}},
                                {0.25, QRgb{0x3b528b}},
                                {0.5, QRgb{0x21918c}},
                                {0.75, QRgb{0x5ec962}},
                                {1, QRgb{0xfde725}}});
    } else {
        gradient.setColorStops({{0, colours.reference}, {0.5, colours.background}, {1, colours.bad}});
    }
    return gradient;
}

void ChartHeading::describe(const Chart& chart, const PlotColours& colours)
{
    m_title = chart.title;
    m_colours = colours;
    m_entries.clear();
    m_colourKey.reset();
    m_emptyText.clear();
    if (chart.isEmpty()) {
        m_emptyText = chart.emptyText;
        return;
    }
    for (const ChartSeries& series : chart.series) {
        if (chart.series.size() > 1 && !series.name.isEmpty() && !series.x.isEmpty())
            m_entries.push_back({series.name, series.style, series.role});
    }
    if (chart.image) {
        const auto [low, high] = chart.image->scale;
        int digits = 2;
        while (digits < 6 && low != high && formatNumber(low, digits) == formatNumber(high, digits))
            ++digits;
        m_colourKey = {formatNumber(low, digits), formatNumber(high, digits), chart.image->palette};
    }
}

QFont ChartHeading::titleFont() const
{
    return scaledFont(mParentPlot->font(), 1, QFont::DemiBold);
}

int ChartHeading::lineHeight() const
{
    return mParentPlot->fontMetrics().height() + 2;
}

int ChartHeading::roomForText() const
{
    return mParentPlot->viewport().width() - headingInset - menuButtonRoom;
}

QList<QPoint> ChartHeading::legendPlaces() const
{
    const QFontMetrics metrics = mParentPlot->fontMetrics();
    QList<int> widths;
    for (const Entry& entry : m_entries)
        widths.append(swatchWidth + swatchGap + metrics.horizontalAdvance(entry.text) + entryGap);
    if (m_colourKey)
        widths.append(metrics.horizontalAdvance(m_colourKey->low + m_colourKey->high) + colourKeyWidth + 2 * swatchGap);

    QPoint next(m_title.isEmpty() ? 0 : QFontMetrics(titleFont()).horizontalAdvance(m_title) + 2 * entryGap, 0);
    if (next.x() > 0 && std::accumulate(widths.begin(), widths.end(), next.x()) > roomForText())
        next = {0, lineHeight()};
    QList<QPoint> places;
    for (const int width : widths) {
        if (next.x() > 0 && next.x() + width > roomForText() + menuButtonRoom)
            next = {0, next.y() + lineHeight()};
        places.append(next + QPoint(headingInset, headingTop));
        next.rx() += width;
    }
    return places;
}

QSize ChartHeading::minimumOuterSizeHint() const
{
    const QList<QPoint> places = legendPlaces();
    if (places.isEmpty())
        return {0, m_title.isEmpty() ? headingTop : headingTop + lineHeight()};
    return {0, places.last().y() + lineHeight()};
}

QSize ChartHeading::maximumOuterSizeHint() const
{
    return {QWIDGETSIZE_MAX, minimumOuterSizeHint().height()};
}

void ChartHeading::draw(QCPPainter* painter)
{
    painter->setPen(m_colours.text);
    painter->setFont(titleFont());
    painter->drawText(QRect(headingInset, headingTop, roomForText(), lineHeight()),
                      Qt::AlignVCenter | Qt::TextSingleLine,
                      QFontMetrics(titleFont()).elidedText(m_title, Qt::ElideMiddle, roomForText()));

    painter->setFont(mParentPlot->font());
    const QList<QPoint> places = legendPlaces();
    for (size_t index = 0; index < m_entries.size(); ++index)
        drawEntry(*painter, m_entries[index], places[static_cast<qsizetype>(index)]);
    if (m_colourKey)
        drawColourKey(*painter, *m_colourKey, places.last());

    painter->setPen(m_colours.mutedText);
    painter->drawText(mParentPlot->viewport().adjusted(16, lineHeight(), -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                      m_emptyText);
}

void ChartHeading::drawEntry(QCPPainter& painter, const Entry& entry, QPoint place) const
{
    const QColor colour = seriesColour(entry.role, m_colours);
    const QPointF centre = place + QPointF(swatchWidth / 2.0, lineHeight() / 2.0);
    painter.setAntialiasing(true);
    if (entry.style == ChartSeries::Style::Line) {
        painter.setPen(QPen(colour, 2));
        painter.drawLine(centre - QPointF(swatchWidth / 2.0, 0), centre + QPointF(swatchWidth / 2.0, 0));
    }
    if (entry.style == ChartSeries::Style::Points || entry.role == ChartSeries::Role::Error) {
        const QColor fill =
            entry.role == ChartSeries::Role::Error ? errorColour((errorScaleWorstDb + errorScaleBestDb) / 2) : colour;
        const QCPScatterStyle marker = seriesMarker(entry.role, fill, 7);
        marker.applyTo(&painter, colour);
        marker.drawShape(&painter, centre);
    } else if (entry.style != ChartSeries::Style::Line) {
        painter.fillRect(QRectF(centre - QPointF(5, 5), QSizeF(10, 10)), colour);
    }
    painter.setPen(m_colours.mutedText);
    painter.drawText(QRect(place.x() + swatchWidth + swatchGap, place.y(), roomForText(), lineHeight()),
                     Qt::AlignVCenter | Qt::TextSingleLine, entry.text);
}

void ChartHeading::drawColourKey(QCPPainter& painter, const ColourKey& key, QPoint place) const
{
    const QRect line(place, QSize(roomForText(), lineHeight()));
    const int barLeft = mParentPlot->fontMetrics().horizontalAdvance(key.low) + swatchGap;
    const QRectF bar(place.x() + barLeft, line.center().y() - 3, colourKeyWidth, 8);
    QLinearGradient fill(bar.topLeft(), bar.topRight());
    const QMap<double, QColor> stops = imageGradient(key.palette, m_colours).colorStops();
    for (const auto& [position, colour] : stops.asKeyValueRange())
        fill.setColorAt(position, colour);
    painter.fillRect(bar, fill);
    painter.setPen(m_colours.mutedText);
    painter.drawText(line, Qt::AlignVCenter, key.low);
    painter.drawText(line.translated(barLeft + colourKeyWidth + swatchGap, 0), Qt::AlignVCenter, key.high);
}

} // namespace ql
