#include "core/search/standing.h"

#include "core/parity/metrics/metrics.h"
#include "core/parity/metrics/task_tally.h"

namespace ql {
namespace {

constexpr double marginDb = 2.5;
constexpr SearchMargin narrowMargin{1, 0.8};
constexpr float doubling = 2;
/// Misses grow in step with the error, so the larger factor foretells the same rate from twice as many cases.
constexpr std::array magnifications{doubling, -doubling, 2 * doubling, -2 * doubling};

/// Near ties count, since whoever checks the model by the plain definition will count them.
std::optional<double> missedShare(const Parity& parity, const Metric& metric)
{
    const Figure* figure = figureOf(parity.figures, metric.key);
    return figure ? std::optional(1 - figure->strict.value_or(figure->value)) : std::nullopt;
}

/// Absent where the main figure is no rate, or the errors cannot be doubled.
std::optional<double> shortfallWhenDoubled(const Parity& parity, std::span<const Parity> magnified,
                                           const Thresholds& thresholds)
{
    const Metric& metric = mainMetricOf(parity);
    const std::optional<double> limit = limitOf(metric, parity, thresholds);
    if (!limit || metric.unit == Metric::Unit::Decibels || metric.isCeiling || !missedShare(parity, metric)
        || magnified.empty())
        return std::nullopt;
    double missed = 0;
    for (size_t at = 0; at < magnified.size(); at += 2) {
        const double bothWays =
            missedShare(magnified[at], metric).value_or(1) + missedShare(magnified[at + 1], metric).value_or(1);
        missed = std::max(missed, bothWays / 2 * doubling / magnifications[at]);
    }
    return missShortfallDb(missed, 1 - *limit, {});
}

/// Where fp32 finds nothing in the calibration samples, the task's figure says nothing, and the values must do.
double shortfallWhenIdle(const Parity& parity)
{
    if (std::ranges::count(parity.objections, idleFloatKind, &ParityCheck::kind) == 0)
        return -exactSqnrDb;
    const double limitDb = mainMetricOf(Task::Regression).defaultLimit.value_or(0);
    return limitDb + marginDb + 10 * std::log10(outputNoise(parity));
}

} // namespace

Standing standingOf(const Model& candidate, const Trials& trials, const Thresholds& thresholds,
                    const Progress& progress)
{
    const Trials::Views views = trials.compareInViews(candidate, magnifications, progress);
    const Parity& parity = views.plain;
    const std::optional<double> doubled = shortfallWhenDoubled(parity, views.magnified, thresholds);
    const double missShare = doubled ? narrowMargin.missShare : narrowMargin.missShare / doubling;
    const double narrow = shortfallDb(parity, thresholds, narrowMargin);
    return {.parity = parity,
            .meetsLimits = shortfallDb(parity, thresholds, {}) <= 0,
            .shortfallDb =
                std::max({shortfallDb(parity, thresholds, {marginDb, missShare}), doubled.value_or(-exactSqnrDb),
                          views.heldOut ? shortfallDb(*views.heldOut, thresholds, {marginDb}) : -exactSqnrDb,
                          shortfallWhenIdle(parity)}),
            .narrowShortfallDb = narrow,
            .narrowHeldOutShortfallDb =
                views.heldOut ? std::max(narrow, shortfallDb(*views.heldOut, thresholds, {narrowMargin.db})) : narrow};
}

} // namespace ql
