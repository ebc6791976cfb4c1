#include "core/parity/metric.h"

#include "core/base/format.h"
#include "core/parity/figure_arguments.h"
#include "core/parity/metrics/metrics.h"

#include <ranges>

namespace ql {

const std::vector<Metric>& allMetrics()
{
    static const std::vector metrics{
        agreementMetric(), sqnrMetric(), largestErrorMetric(), meanErrorMetric(), accuracyDropMetric(),
    };
    return metrics;
}

std::vector<const Metric*> headlineMetrics()
{
    std::vector<const Metric*> headlines;
    for (const Metric& metric : allMetrics() | std::views::filter(&Metric::isHeadline))
        headlines.push_back(&metric);
    return headlines;
}

const Metric& metricOf(std::string_view key)
{
    return *std::ranges::find(allMetrics(), key, &Metric::key);
}

QString Metric::text(double value) const
{
    if (unit == Unit::Decibels)
        return value >= exactSqnrDb ? Message::tr("exact").text() : formatDecibels(value);
    if (unit == Unit::Points)
        return pointsPhrase(value).text();
    return unit == Unit::Share ? formatPercent(value) : formatNumber(value);
}

std::vector<MeasuredMetric> measuredMetrics(const Figures& figures)
{
    std::vector<MeasuredMetric> measured;
    for (const Metric& metric : allMetrics()) {
        if (const std::optional<double> value = valueOf(figures, metric.key))
            measured.push_back({&metric, *value});
    }
    return measured;
}

double amplitudeDb(double measured, double allowed)
{
    constexpr double tiny = 1e-12;
    return 20 * std::log10(std::max(measured, tiny) / std::max(allowed, tiny));
}

double shortfallDb(const Parity& parity, const Thresholds& thresholds, SearchMargin margin,
                   const std::vector<Metric>& metrics)
{
    double shortfall = judgeParity(parity, thresholds, {}, metrics).figuresMeetThresholds ? -exactSqnrDb : 1;
    for (const Metric& metric : metrics | std::views::filter(&Metric::shortfallDb))
        shortfall = std::max(shortfall, metric.shortfallDb(parity, thresholds, margin).value_or(shortfall));
    return shortfall;
}

} // namespace ql
