#include "core/parity/metrics/metrics.h"

namespace ql {
namespace {

std::optional<std::int64_t> samplesThatSettle(const Figure& figure, double limit, std::int64_t samples, bool isShare)
{
    const double lead = figure.value - limit;
    const double low = figure.interval.value_or(Range()).low;
    double growth = std::pow((figure.value - low) / lead, 2);
    // Wilson's lower bound reaches t at n = z² t (1 − t) / (rate − t)², which holds near the ends too.
    if (isShare && low > 0)
        growth *= limit * (1 - limit) / (low * (1 - low));
    // Three digits are more than such an estimate has.
    const double exact = std::max(growth * static_cast<double>(samples), 1.0);
    const double step = std::pow(10, std::max(std::floor(std::log10(exact)) - 1, 0.0));
    const double needed = std::ceil(exact / step) * step;
    constexpr double beyondReach = 1e9;
    return needed < beyondReach ? std::optional(std::max(static_cast<std::int64_t>(needed), samples + 1))
                                : std::nullopt;
}

} // namespace

ParityCheck scoreCheck(const Metric& metric, const Figure& figure, double limit, const Parity& parity,
                       Judgement& judgement)
{
    const Message needed = metric.phrase(limit);
    const Message measured = metric.phrase(figure.value, limit);
    const Message title =
        figure.output.empty() ? metric.title : Message::tr("%1 (output “%2”)").arg(metric.title).arg(figure.output);
    ParityCheck check{std::string(metric.key), passedIf(figure.value >= limit), title, atLeast(needed), measured};
    if (check.verdict == Verdict::Failed) {
        check.explanation = Message::tr("%1 is %2, below the required %3.").arg(title).arg(measured).arg(needed);
    } else if (figure.interval && figure.interval->low < limit) {
        check.verdict = Verdict::Inconclusive;
        const std::optional<std::int64_t> settle =
            samplesThatSettle(figure, limit, parity.samples, metric.unit == Metric::Unit::Share);
        judgement.samplesToSettle = std::max(judgement.samplesToSettle, settle);
        const Message sentence =
            settle ? Message::tr("%1 is %2, but on %3 samples it could truly be as low as %4, below the required %5. "
                                 "About %6 samples would settle it.")
                   : Message::tr("%1 is %2, but on %3 samples it could truly be as low as %4, below the required %5. "
                                 "No number of samples settles a figure so close to its limit, so move the limit.");
        check.explanation = sentence.arg(title)
                                .arg(measured)
                                .arg(parity.samples)
                                .arg(metric.phrase(figure.interval->low, limit))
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
            metric.key, metric.title, atLeast(metric.phrase(*limit)),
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
