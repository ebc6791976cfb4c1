#include "core/parity/metrics/metrics.h"

namespace ql {
namespace {

/// `worst` is the end of the figure's interval that lies beyond the limit.
std::optional<std::int64_t> samplesThatSettle(double value, double worst, double limit, std::int64_t samples,
                                              bool isShare)
{
    double growth = std::pow((value - worst) / (value - limit), 2);
    // Wilson's lower bound reaches t at n = z² t (1 − t) / (rate − t)², which holds near the ends too.
    if (isShare && worst > 0)
        growth *= limit * (1 - limit) / (worst * (1 - worst));
    // Three digits are more than such an estimate has.
    const double exact = std::max(growth * static_cast<double>(samples), 1.0);
    const double step = std::pow(10, std::max(std::floor(std::log10(exact)) - 1, 0.0));
    const double needed = std::ceil(exact / step) * step;
    constexpr double beyondReach = 1e9;
    return needed < beyondReach ? std::optional(std::max(static_cast<std::int64_t>(needed), samples + 1))
                                : std::nullopt;
}

Message requiredScore(const Metric& metric, double limit)
{
    return (metric.isCeiling ? atMost : atLeast)(metric.phrase(limit));
}

Message unsettledScoreSentence(const Metric& metric, bool canSettle)
{
    if (metric.isCeiling) {
        return canSettle
                 ? Message::tr("%1 is %2, but on %3 samples it could truly be as high as %4, above the limit of %5. "
                               "About %6 samples would settle it.")
                 : Message::tr("%1 is %2, but on %3 samples it could truly be as high as %4, above the limit of %5. "
                               "No number of samples settles a figure so close to its limit, so move the limit.");
    }
    return canSettle ? Message::tr("%1 is %2, but on %3 samples it could truly be as low as %4, below the required %5. "
                                   "About %6 samples would settle it.")
                     : Message::tr("%1 is %2, but on %3 samples it could truly be as low as %4, below the required %5. "
                                   "No number of samples settles a figure so close to its limit, so move the limit.");
}

} // namespace

ParityCheck scoreCheck(const Metric& metric, const Figure& figure, double limit, const Parity& parity,
                       Judgement& judgement)
{
    const Message needed = metric.phrase(limit);
    const Message measured = metric.phrase(figure.value, limit);
    const Message title =
        figure.output.empty() ? metric.title : Message::tr("%1 (output “%2”)").arg(metric.title).arg(figure.output);
    const auto meets = [&](double value) { return metric.isCeiling ? value <= limit : value >= limit; };
    const Range interval = figure.interval.value_or(Range{figure.value, figure.value});
    const double worst = metric.isCeiling ? interval.high : interval.low;
    ParityCheck check{std::string(metric.key), passedIf(meets(figure.value)), title, requiredScore(metric, limit),
                      measured};
    if (check.verdict == Verdict::Failed) {
        const Message sentence = metric.isCeiling ? Message::tr("%1 is %2, above the limit of %3.")
                                                  : Message::tr("%1 is %2, below the required %3.");
        check.explanation = sentence.arg(title).arg(measured).arg(needed);
    } else if (!meets(worst)) {
        check.verdict = Verdict::Inconclusive;
        const std::optional<std::int64_t> settle =
            samplesThatSettle(figure.value, worst, limit, parity.samples, metric.unit == Metric::Unit::Share);
        judgement.samplesToSettle = std::max(judgement.samplesToSettle, settle);
        check.explanation = unsettledScoreSentence(metric, settle.has_value())
                                .arg(title)
                                .arg(measured)
                                .arg(parity.samples)
                                .arg(metric.phrase(worst, limit))
                                .arg(needed)
                                .arg(settle.value_or(0));
    }
    return check;
}

Figures figuresOfOutputs(const Parity& parity, std::string_view metric)
{
    Figures found;
    for (const Figures* figures : {&parity.figures, &parity.furtherFigures})
        std::ranges::copy_if(*figures, std::back_inserter(found),
                             [&](const Figure& one) { return one.metric == metric; });
    return found;
}

void addGravest(const std::vector<ParityCheck>& checks, Judgement& judgement)
{
    judgement.checks.push_back(std::ranges::min(checks, {}, [](const ParityCheck& check) {
        return std::pair(check.verdict != Verdict::Failed, check.verdict != Verdict::Inconclusive);
    }));
}

void judgeScore(const Metric& metric, const Parity& parity, const Thresholds& asked, Judgement& judgement)
{
    const std::optional<double> limit = limitOf(metric, parity, asked);
    const bool isMain = &metric == &mainMetricOf(parity);
    if (isMain)
        judgement.thresholds.minScore = limit;
    const Figures figures = figuresOfOutputs(parity, metric.key);
    if (!figures.empty() && limit) {
        std::vector<ParityCheck> checks;
        for (const Figure& figure : figures)
            checks.push_back(scoreCheck(metric, figure, *limit, parity, judgement));
        addGravest(checks, judgement);
    } else if (isMain && limit
               && std::ranges::count(parity.objections, Verdict::Inconclusive, &ParityCheck::verdict) == 0) {
        judgement.checks.push_back(uncheckedLimit(
            metric.key, metric.title, requiredScore(metric, *limit),
            Message::tr("%1 could not be measured on these outputs. Choose the task that the model does.")
                .arg(metric.title)));
    }
}

double missShortfallDb(double missed, double allowed, SearchMargin margin)
{
    constexpr double largestGuessDb = 12;
    return std::min(amplitudeDb(missed, margin.missShare * allowed), largestGuessDb);
}

std::optional<double> scoreShortfallDb(const Metric& metric, const Parity& parity, const Thresholds& asked,
                                       SearchMargin margin)
{
    const std::optional<double> value = valueOf(parity.figures, metric.key);
    const std::optional<double> limit = limitOf(metric, parity, asked);
    if (!value || !limit)
        return std::nullopt;
    return metric.unit == Metric::Unit::Decibels ? *limit + margin.db - *value
                                                 : missShortfallDb(1 - *value, 1 - *limit, margin);
}

ParityCheck uncheckedLimit(std::string_view kind, const Message& title, const Message& required,
                           const Message& explanation)
{
    return {std::string(kind), Verdict::Inconclusive, title, required, Message::tr("not measured"), explanation};
}

} // namespace ql
