#include "ui/draw/layer_charts.h"

#include "core/analysis/feature_maps.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace ql {
namespace {

using SeriesRole = ChartSeries::Role;
using SeriesStyle = ChartSeries::Style;

ChartAxis countAxis(bool logarithmic)
{
    return {Message::tr("Count").text(), logarithmic ? ChartAxis::Scale::Logarithmic : ChartAxis::Scale::Linear};
}

ChartSeries binnedSeries(const QString& name, SeriesRole role, const BinnedCounts& bins)
{
    return histogramSeries(name, role, {bins.low, bins.high}, QList<double>(bins.counts.begin(), bins.counts.end()));
}

/// Bins narrower than a step would leave the int8 histogram a comb, whose teeth cannot be set against fp32's.
BinnedCounts widenedBins(const BinnedCounts& bins, double step)
{
    const size_t count = bins.counts.size();
    const double width = (bins.high - bins.low) / static_cast<double>(std::max<size_t>(count, 1));
    size_t merged = 1;
    while (width * static_cast<double>(merged) < step && count / merged > 48 && count % (2 * merged) == 0)
        merged *= 2;
    BinnedCounts wide{bins.low, bins.high, std::vector<std::int64_t>(count / merged)};
    for (size_t bin = 0; bin < count; ++bin)
        wide.counts[bin / merged] += bins.counts[bin];
    return wide;
}

QString noDistributionText()
{
    return Message::tr("These figures were not kept for this layer.").text();
}

/// Values that hardly differ would flatten the rest, so they are left above the top.
ChartAxis sqnrAxis(const std::vector<ChartSeries>& allSeries)
{
    constexpr double highestShownDb = 90;
    Range shown{highestShownDb, -exactSqnrDb};
    for (const ChartSeries& series : allSeries) {
        for (const double value : series.y) {
            if (value < highestShownDb)
                shown = {std::min(shown.low, value), std::max(shown.high, value)};
        }
    }
    ChartAxis axis{Message::tr("SQNR (dB)").text()};
    if (const double margin = std::max(2.0, (shown.high - shown.low) / 12); shown.low <= shown.high)
        axis.range = {shown.low - margin, shown.high + margin};
    return axis;
}

double channelCentre(const ChannelFigures& channel)
{
    return channel.first + (channel.count - 1) / 2.0;
}

QStringList channelLabels(const std::vector<ChannelFigures>& channels)
{
    QStringList labels;
    if (channels.empty() || channels.front().count == 1)
        return labels;
    for (const ChannelFigures& run : channels)
        labels.append(Message::tr("Channels %1 to %2").arg(run.first).arg(run.first + run.count - 1).text());
    return labels;
}

Chart channelChart(const Message& title)
{
    return {.title = title.text(),
            .x = {Message::tr("Channel").text(), ChartAxis::Scale::Integer},
            .emptyText = Message::tr("There are no figures for the channels of this value.").text()};
}

Range finiteRange(std::span<const float> values, Range start)
{
    return std::accumulate(values.begin(), values.end(), start, [](Range range, double value) {
        return std::isfinite(value) ? Range{std::min(range.low, value), std::max(range.high, value)} : range;
    });
}

} // namespace

Chart depthChart(const std::vector<LayerFigures>& layers)
{
    ChartSeries accumulated{.name = Message::tr("Accumulated").text()};
    ChartSeries own{.name = Message::tr("Alone").text(), .style = SeriesStyle::Points, .role = SeriesRole::Error};
    const auto shown = [](double sqnrDb) { return sqnrDb > noErrorAboveDb ? qQNaN() : sqnrDb; };
    for (int index = 0; const LayerFigures& layer : layers) {
        accumulated.add(index + 1, shown(layer.accumulated.sqnrDb));
        own.add(index + 1, layer.own ? shown(layer.own->sqnrDb) : qQNaN());
        accumulated.labels.append(u"%1 (%2)"_s.arg(toQString(layer.name), toQString(layer.op)));
        accumulated.ids.append(index++);
    }
    own.labels = accumulated.labels;
    own.ids = accumulated.ids;
    Chart chart{.title = Message::tr("SQNR along the network").text(),
                .x = {Message::tr("Layer").text(), ChartAxis::Scale::Integer},
                .series = {accumulated, own},
                .emptyText = Message::tr("The layers were not compared.").text()};
    chart.y = sqnrAxis(chart.series);
    return chart;
}

Chart activationChart(const LayerFigures& layer, bool logarithmic, const QString& otherName)
{
    const double step = layer.encoding ? layer.encoding->scale : 0;
    return {.title = Message::tr("Values").text(),
            .x = {Message::tr("Value").text()},
            .y = countAxis(logarithmic),
            .series = {binnedSeries(u"fp32"_s, SeriesRole::Reference, widenedBins(layer.floatValues, step)),
                       binnedSeries(otherName, SeriesRole::Quantized, widenedBins(layer.quantizedValues, step))},
            .band = layer.encoding ? std::optional(layer.encoding->range) : std::nullopt,
            .bandLabel = Message::tr("Clipping range").text(),
            .emptyText = noDistributionText()};
}

Chart scatterChart(const LayerFigures& layer, const QString& otherName)
{
    ChartSeries points{.style = SeriesStyle::Points, .role = SeriesRole::Quantized};
    for (const ScatterPoint& point : layer.scatter)
        points.add(point.reference, point.quantized);
    return {.title = Message::tr("%1 against fp32").arg(otherName).text(),
            .x = {u"fp32"_s},
            .y = {otherName},
            .series = {points},
            .diagonal = true,
            .emptyText = noDistributionText()};
}

Chart errorChart(const LayerFigures& layer, bool logarithmic, const QString& otherName)
{
    return {.title = Message::tr("Error").text(),
            .x = {otherName + u" − fp32"_s},
            .y = countAxis(logarithmic),
            .series = {binnedSeries(Message::tr("Error").text(), SeriesRole::Accent, layer.errors)},
            .guides = {{Qt::Vertical, 0, {}}},
            .emptyText = noDistributionText()};
}

Chart weightChart(const WeightFigures& weight, const QString& otherName)
{
    return {.title = Message::tr("Weights").text(),
            .x = {Message::tr("Value").text()},
            .y = countAxis(true),
            .series = {binnedSeries(u"fp32"_s, SeriesRole::Reference, weight.floatValues),
                       binnedSeries(otherName, SeriesRole::Quantized, weight.quantizedValues)},
            .emptyText = noDistributionText()};
}

Chart channelRangeChart(const std::vector<ChannelFigures>& channels, const QString& otherName)
{
    const auto ranges = [&](const QString& name, SeriesRole role, Range ChannelFigures::* range) {
        ChartSeries series{.name = name, .style = SeriesStyle::Ranges, .role = role, .labels = channelLabels(channels)};
        for (const ChannelFigures& channel : channels) {
            series.add(channelCentre(channel), (channel.*range).high);
            series.low.append((channel.*range).low);
        }
        return series;
    };
    Chart chart = channelChart(Message::tr("Channel ranges"));
    chart.y = {Message::tr("Value").text()};
    chart.series = {ranges(u"fp32"_s, SeriesRole::Reference, &ChannelFigures::floatRange),
                    ranges(otherName, SeriesRole::Quantized, &ChannelFigures::quantizedRange)};
    return chart;
}

Chart channelErrorChart(const std::vector<ChannelFigures>& channels)
{
    ChartSeries points{.style = SeriesStyle::Points, .role = SeriesRole::Error, .labels = channelLabels(channels)};
    for (const ChannelFigures& channel : channels)
        points.add(channelCentre(channel), channel.sqnrDb);
    Chart chart = channelChart(Message::tr("SQNR by channel"));
    chart.series = {points};
    chart.y = sqnrAxis(chart.series);
    return chart;
}

std::array<Chart, 3> featureMapCharts(const FeatureMaps& maps, int channel, const QString& otherName)
{
    const size_t cells = static_cast<size_t>(maps.height) * maps.width;
    const auto reference = std::span(maps.reference).subspan(channel * cells, cells);
    const auto quantized =
        maps.quantized.empty() ? std::span<const float>() : std::span(maps.quantized).subspan(channel * cells, cells);
    std::vector<float> difference(quantized.size());
    std::ranges::transform(quantized, reference, difference.begin(), std::minus());

    constexpr double largest = std::numeric_limits<float>::max();
    const Range finite = finiteRange(quantized, finiteRange(reference, {largest, -largest}));
    const Range values = finite.low <= finite.high ? finite : Range{};
    const Range errors = finiteRange(difference, {});
    const double reach = std::max({-errors.low, errors.high, 1e-12});

    const Message across =
        maps.columnsPerCell == 1 ? Message::tr("Column") : Message::tr("Column, %1 at a time").arg(maps.columnsPerCell);
    const Message down =
        maps.rowsPerCell == 1 ? Message::tr("Row") : Message::tr("Row, %1 at a time").arg(maps.rowsPerCell);
    const auto picture = [&](const QString& title, std::span<const float> plane, Range scale,
                             ChartImage::Palette palette) {
        if (plane.empty())
            return Chart();
        return Chart{.title = title,
                     .x = {across.text(), ChartAxis::Scale::Integer},
                     .y = {down.text(), ChartAxis::Scale::Integer},
                     .image = ChartImage{.valueTitle = title,
                                         .columns = maps.width,
                                         .rows = maps.height,
                                         .values = {plane.begin(), plane.end()},
                                         .scale = scale,
                                         .palette = palette}};
    };
    return {picture(u"fp32"_s, reference, values, ChartImage::Palette::Sequential),
            picture(otherName, quantized, values, ChartImage::Palette::Sequential),
            picture(otherName + u" − fp32"_s, difference, {-reach, reach}, ChartImage::Palette::Diverging)};
}

} // namespace ql
