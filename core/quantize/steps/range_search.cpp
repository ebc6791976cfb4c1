// Clips rare extremes: timidly unless that does harm, and boldly where that clearly helps.

#include "core/quantize/steps/steps.h"

#include <QScopeGuard>

namespace ql {
namespace {

void tryRanges(Tuning& tuning, const Progress& progress)
{
    const Trial whole = tuning.tried(tuning.draft, progress.part(0, 0.4));
    Trial closest = whole;
    std::optional<double> best;
    std::optional<double>& tried = tuning.draft.ranges.clippingWeight;
    // Also after a failure.
    const auto settle = qScopeGuard([&] { tried = best; });
    for (double done = 0.4; const double clippingWeight : {16.0, 2.0}) {
        tried = clippingWeight;
        Trial trial = tuning.tried(tuning.draft, progress.part(done, done + 0.3));
        done += 0.3;
        const Gain gain = gainFrom(closest, trial);
        if (best ? gain.finding != Gain::Finding::Better : !gain.isKept())
            break;
        best = tried;
        closest = std::move(trial);
        if (gain.finding != Gain::Finding::Better)
            break;
    }
    tuning.note(
        Technique::RangeSearch, best.has_value(),
        best ? outcomeWith(Message::tr("Clipped rare extremes where that lowers the error."), gainFrom(whole, closest))
             : Message::tr("Dropped: the full ranges did better on calibration data."));
}

} // namespace

TuningStep rangeSearchStep()
{
    return {.title = Message::tr("Choosing ranges"),
            .techniques = {Technique::RangeSearch},
            .timeShare = 2,
            .run = tryRanges};
}

} // namespace ql
