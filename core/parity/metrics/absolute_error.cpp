// The largest and the mean error over all output values, which the tally of SQNR sums.

#include "core/base/format.h"
#include "core/parity/metrics/metrics.h"

namespace ql {
namespace {

using metric_keys::largestError;
using metric_keys::meanError;

void checkError(Judgement& judgement, const char* kind, const Message& title, const Message& sentence,
                const Parity& parity, std::optional<double> limit)
{
    if (limit) {
        const double value = parity.figure(kind);
        judgement.checks.push_back({kind, passedIf(value <= *limit), title, atMost(numberPhrase(*limit)),
                                    numberPhrase(value), sentence.arg(value).arg(*limit)});
    }
}

void judgeLargestError(const Parity& parity, const Thresholds& asked, Judgement& judgement)
{
    checkError(judgement, largestError, Message::tr("Largest error"),
               Message::tr("The largest error is %1, above the limit of %2."), parity, asked.maxAbsError);
}

void judgeMeanError(const Parity& parity, const Thresholds& asked, Judgement& judgement)
{
    checkError(judgement, meanError, Message::tr("Mean error"),
               Message::tr("The mean error is %1, above the limit of %2."), parity, asked.maxMeanAbsError);
}

template <const auto& metric, auto limit>
std::optional<double> errorShortfall(const Parity& parity, const Thresholds& asked, SearchMargin margin)
{
    return asked.*limit ? std::optional(amplitudeDb(parity.figure(metric), *(asked.*limit)) + margin.db) : std::nullopt;
}

} // namespace

Metric largestErrorMetric()
{
    return {.key = largestError,
            .title = Message::tr("Max error"),
            .explanation = Message::tr("The errors are the largest and the average difference over all output values."),
            .isCeiling = true,
            .limit = &Thresholds::maxAbsError,
            .detail =
                [](const Parity& parity) {
                    return Message::tr("Mean %1").arg(formatNumber(parity.figure(meanError))).text();
                },
            .judge = judgeLargestError,
            .shortfallDb = errorShortfall<largestError, &Thresholds::maxAbsError>};
}

Metric meanErrorMetric()
{
    return {.key = meanError,
            .title = Message::tr("Mean error"),
            .isCeiling = true,
            .limit = &Thresholds::maxMeanAbsError,
            .judge = judgeMeanError,
            .shortfallDb = errorShortfall<meanError, &Thresholds::maxMeanAbsError>};
}

} // namespace ql
