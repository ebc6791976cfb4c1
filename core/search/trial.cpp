#include "core/search/trial.h"

#include "core/parity/metric.h"
#include "core/parity/task/generation_task.h"

#include <numbers>

namespace ql {
namespace {

/// The standard error of the gain, from how differently the feeds share the two noises.
double doubtDb(const Trial& before, const Trial& after)
{
    double squares = 0;
    for (size_t at = 0; at < before.feedShares.size(); ++at)
        squares += std::pow(before.feedShares[at] - after.feedShares[at], 2);
    return 10 / std::numbers::ln10 * std::sqrt(squares);
}

/// Each must lie outside the other's interval.
Gain::Finding findingOfTask(const Parity& before, const Parity& after)
{
    const Metric& metric = mainMetricOf(before);
    const Figure* was = figureOf(before.figures, metric.key);
    const Figure* is = figureOf(after.figures, metric.key);
    if (!was || !is || !was->interval || !is->interval)
        return Gain::Finding::Unclear;
    if (metric.isCeiling)
        std::swap(was, is);
    if (is->value > was->interval->high && is->interval->low > was->value)
        return Gain::Finding::Better;
    return is->value < was->interval->low && is->interval->high < was->value ? Gain::Finding::Worse
                                                                             : Gain::Finding::Unclear;
}

} // namespace

double outputNoise(const Parity& parity)
{
    if (isOfGeneration(parity))
        return parity.outputs.front().nonFinite > 0
                 ? HUGE_VAL
                 : valueOf(parity.figures, metric_keys::klDivergence).value_or(HUGE_VAL);
    double sum = 0;
    for (const OutputParity& output : parity.outputs) {
        if (output.holdsDecisions())
            sum += parity.outputs.size() == 1 ? 1 - output.agreement->rate : 0;
        else if (output.entriesMatched && output.nonFinite == 0)
            sum += std::pow(1 - *output.entriesMatched, 2) + std::pow(10, -output.error.sqnrDb / 10);
        else
            sum += output.nonFinite > 0 ? std::numeric_limits<double>::infinity()
                                        : std::pow(10, -output.error.sqnrDb / 10);
    }
    return sum / static_cast<double>(std::max<size_t>(parity.outputs.size(), 1));
}

Gain gainFrom(const Trial& before, const Trial& after)
{
    Gain gain{before.noise == after.noise ? 0 : 10 * std::log10(before.noise / after.noise)};
    if (!std::isfinite(after.noise))
        return {gain.db, Gain::Finding::Worse};
    gain.finding = findingOfTask(before.parity, after.parity);
    // Between two models that are mostly noise, the error tells nothing.
    constexpr double mostlyNoise = 0.5;
    const bool errorTells = isOfGeneration(before.parity) || std::min(before.noise, after.noise) < mostlyNoise;
    if (gain.finding == Gain::Finding::Unclear && errorTells
        && std::abs(gain.db) > zOf95Percent * doubtDb(before, after))
        gain.finding = gain.db > 0 ? Gain::Finding::Better : Gain::Finding::Worse;
    return gain;
}

} // namespace ql
