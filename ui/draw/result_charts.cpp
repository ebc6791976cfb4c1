#include "ui/draw/result_charts.h"

#include "core/base/format.h"

#include <algorithm>

namespace ql {
namespace {

struct ByteUnit {
    double bytes = 1;
    QString axisTitle;
};

ByteUnit byteUnitFor(std::int64_t largest)
{
    if (largest < 1'000'000)
        return {1e3, Message::tr("Size (kB)").text()};
    return {1e6, Message::tr("Size (MB)").text()};
}

Chart pairedBars(const Message& title, const Message& categoryTitle, const QString& valueTitle,
                 const QString& otherName)
{
    using enum ChartSeries::Role;
    return {.title = title.text(),
            .x = {categoryTitle.text()},
            .y = {valueTitle},
            .series = {{.name = u"fp32"_s, .style = ChartSeries::Style::Bars, .role = Reference},
                       {.name = otherName, .style = ChartSeries::Style::Bars, .role = Quantized}},
            .sideways = true};
}

void addBarPair(Chart& chart, const QString& category, double reference, double quantized)
{
    const auto position = static_cast<double>(chart.x.categories.size());
    chart.x.categories.append(category);
    chart.series[0].add(position, reference);
    chart.series[1].add(position, quantized);
}

} // namespace

ChartAxis metricAxis(const Metric& metric)
{
    return {metric.title.text() + (metric.unit == Metric::Unit::Decibels ? " (dB)"_L1 : ""_L1),
            metric.unit == Metric::Unit::Share ? ChartAxis::Scale::Percent : ChartAxis::Scale::Linear};
}

Chart marginChart(const std::vector<MarginBin>& margins)
{
    ChartSeries line{.name = Message::tr("Agreement").text()};
    double lowest = 0.9;
    for (const MarginBin& bin : margins) {
        if (bin.decisions == 0)
            continue;
        const double rate = static_cast<double>(bin.agreeing) / static_cast<double>(bin.decisions);
        lowest = std::min(lowest, rate);
        line.add((bin.margin.low + bin.margin.high) / 2, rate);
        line.labels.append(Message::tr("%1 of %2 agree where the margin is %3")
                               .arg(bin.agreeing)
                               .arg(bin.decisions)
                               .arg(formatPercentInterval(bin.margin.low, bin.margin.high))
                               .text());
    }
    const double room = (1 - lowest) / 10;
    return {
        .title = Message::tr("Agreement by confidence").text(),
        .x = {Message::tr("fp32's lead over its second class").text(), ChartAxis::Scale::Percent, {}, {{-0.03, 1.03}}},
        .y = {Message::tr("Agreement").text(), ChartAxis::Scale::Percent, {}, {{lowest - room, 1 + room}}},
        .series = {line},
        .emptyText = Message::tr("This output holds no classes.").text()};
}

Chart operatorTimeChart(const std::vector<OperatorTime>& times, const QString& otherName, size_t most)
{
    Chart chart = pairedBars(Message::tr("Time by operator"), Message::tr("Operator"),
                             Message::tr("Time for one inference (ms)").text(), otherName);
    chart.emptyText = Message::tr("The operators were not timed.").text();
    const size_t named = times.size() > most ? most - 1 : times.size();
    OperatorTime rest;
    for (size_t index = 0; index < times.size(); ++index) {
        if (index < named) {
            addBarPair(chart, toQString(times[index].op), times[index].floatMs, times[index].quantizedMs);
        } else {
            rest.floatMs += times[index].floatMs;
            rest.quantizedMs += times[index].quantizedMs;
        }
    }
    if (named < times.size())
        addBarPair(chart, Message::tr("%1 others").arg(times.size() - named).text(), rest.floatMs, rest.quantizedMs);
    return chart;
}

Chart sizeChart(const std::vector<SizePart>& parts, const QString& otherName)
{
    std::int64_t largest = 0;
    for (const SizePart& part : parts)
        largest = std::max({largest, part.floatBytes, part.quantizedBytes});
    const ByteUnit unit = byteUnitFor(largest);
    Chart chart = pairedBars(Message::tr("Where the bytes went"), Message::tr("Part"), unit.axisTitle, otherName);
    chart.emptyText = Message::tr("The files were not broken down.").text();
    for (const SizePart& part : parts) {
        addBarPair(chart, part.title.text(), static_cast<double>(part.floatBytes) / unit.bytes,
                   static_cast<double>(part.quantizedBytes) / unit.bytes);
    }
    return chart;
}

Chart tradeOffChart(const std::vector<TradeOffPoint>& points, const TradeOff& tradeOff)
{
    using enum ChartSeries::Role;
    const bool bySize = tradeOff.cost == TradeOff::Cost::Size;
    const Metric& metric = *tradeOff.metric;
    const ByteUnit unit = byteUnitFor(points.empty() ? 0 : points.front().sizeBytes);
    const Message speedTitle = tradeOff.cost == TradeOff::Cost::Speed ? Message::tr("Speed (× fp32)")
                                                                      : Message::tr("Estimated speed (× fp32)");
    Chart chart{
        .title = (bySize ? Message::tr("Parity against size") : Message::tr("Parity against speed")).text(),
        .x = {bySize ? unit.axisTitle : speedTitle.text()},
        .y = metricAxis(metric),
        // In the order of Verdict. What was not checked counts as inconclusive.
        .series = {{.name = Message::tr("Meets the target").text(), .style = ChartSeries::Style::Points, .role = Good},
                   {.name = Message::tr("Misses it").text(), .style = ChartSeries::Style::Points, .role = Bad},
                   {.name = Message::tr("Inconclusive").text(), .style = ChartSeries::Style::Points, .role = Neutral}},
        .emptyText = Message::tr("Nothing has been measured yet.").text()};
    for (int id = 0; const TradeOffPoint& point : points) {
        const std::optional<double> x = bySize ? static_cast<double>(point.sizeBytes) / unit.bytes : point.speedup;
        if (const std::optional<double> y = valueOf(point.figures, metric.key); x && y) {
            ChartSeries& series = chart.series[static_cast<size_t>(std::min(point.verdict, Verdict::Inconclusive))];
            series.add(*x, *y);
            series.labels.append(point.label);
            series.ids.append(id);
        }
        ++id;
    }
    if (tradeOff.target) {
        const Message label = metric.isCeiling ? Message::tr("Target: below this") : Message::tr("Target");
        chart.guides.push_back({Qt::Horizontal, *tradeOff.target, label.text()});
    }
    return chart;
}

} // namespace ql
