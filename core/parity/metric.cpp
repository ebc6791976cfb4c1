#include "core/parity/metric.h"

#include "core/base/format.h"
#include "core/base/thread_locale.h"
#include "core/parity/figure_arguments.h"
#include "core/parity/metrics/metrics.h"

#include <ranges>

namespace ql {

const std::vector<Metric>& allMetrics()
{
    static const std::vector<Metric> metrics = [] {
        std::vector<Metric> all;
        for (const auto& ofKind : {generationMetrics, detectionMetrics, segmentationMetrics, taggingMetrics,
                                   classificationMetrics, multilabelMetrics, imageMetrics, rankingMetrics,
                                   embeddingMetrics, regressionMetrics, valueMetrics, accuracyMetrics})
            std::ranges::move(ofKind(), std::back_inserter(all));
        return all;
    }();
    return metrics;
}

const Metric& mainMetricOf(Task task)
{
    return *std::ranges::find(allMetrics(), task, &Metric::mainOf);
}

const Metric& mainMetricOf(const Parity& parity)
{
    return parity.task ? mainMetricOf(parity.task->task)
                       : metricOf(parity.agreement ? metric_keys::agreement : metric_keys::sqnr);
}

std::optional<double> limitOf(const Metric& metric, const Parity& parity, const Thresholds& asked)
{
    const bool isMain = &metric == &mainMetricOf(parity);
    const std::optional<double> own = metric.limit ? asked.*metric.limit : std::nullopt;
    if (isMain && asked.minScore)
        return std::max(own, asked.minScore);
    // A limit on SQNR speaks for a classifier's scores, and for values of which nothing else is known.
    if (!own && asked.minSqnrDb && metric.mainOf == Task::Classification
        && std::ranges::any_of(parity.outputs, [](const OutputParity& output) { return !!output.classAxis; }))
        return std::nullopt;
    if (asked.minSqnrDb && metric.defaultLimit && metric.unit == Metric::Unit::Decibels && metric.mainOf != Task::Image)
        return std::min(asked.minSqnrDb, metric.defaultLimit);
    return own ? own : metric.defaultLimit;
}

const Metric& metricOf(std::string_view key)
{
    return *std::ranges::find(allMetrics(), key, &Metric::key);
}

QString Metric::text(double value) const
{
    if (unit == Unit::Decibels)
        return value >= exactSqnrDb ? Message::tr("exact").text() : formatDecibels(value);
    if (unit == Unit::Count)
        return formatCount(std::llround(value));
    if (unit == Unit::Points)

        return pointsPhrase(value).text();
    return unit == Unit::Share ? formatPercent(value) : formatNumber(value);
}

Message Metric::phrase(double value, std::optional<double> limit) const
{
    const double other = limit.value_or(value);
    switch (unit) {
    case Unit::Share:
        return percentPhrase(value, decimalsToTellApart(value * 100, other * 100));
    case Unit::Decibels:
        return decibelPhrase(value, decimalsToTellApart(value, other));
    case Unit::Points:
        return pointsPhrase(value);
    case Unit::Count:
        return numberPhrase(value, 12);
    case Unit::Number:
        break;
    }
    return numberPhrase(value, 2 + decimalsToTellApart(value * 100, other * 100));
}

QString Metric::intervalText(const std::optional<Range>& interval) const
{
    if (!interval || interval->low == interval->high)
        return {};
    const auto [low, high] = *interval;
    if (unit == Unit::Share)
        return formatPercentInterval(low, high);
    const QString from = unit == Unit::Decibels ? threadLocale().toString(low, 'f', 1) : text(low);
    // A dash would run into a minus sign.
    return low < 0 ? Message::tr("%1 to %2").arg(from).arg(text(high)).text() : QString(from + u'–' + text(high));
}

QString Metric::detailText(const Parity& parity) const
{
    if (detail)
        return detail(parity);
    const Figure* figure = figureOf(parity.figures, key);
    const QString ends = figure ? intervalText(figure->interval) : QString();
    return ends.isEmpty() ? ends : Message::tr("95% interval: %1").arg(ends).text();
}

std::vector<MeasuredMetric> measuredMetrics(const Figures& figures)
{
    std::vector<MeasuredMetric> measured;
    for (const Metric& metric : allMetrics()) {
        // Those are two names for one figure.
        if (metric.key == std::string_view(metric_keys::agreement) && figureOf(figures, metric_keys::sameTopToken))
            continue;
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
    for (const Metric& metric : metrics) {
        const std::optional<double> own = metric.shortfallDb  ? metric.shortfallDb(parity, thresholds, margin)
                                        : metric.defaultLimit ? scoreShortfallDb(metric, parity, thresholds, margin)
                                                              : std::nullopt;
        shortfall = std::max(shortfall, own.value_or(shortfall));
    }
    return shortfall;
}

} // namespace ql
