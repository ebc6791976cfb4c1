// Clips rare extremes, from timidly to boldly, for as long as that helps.

#include "core/quantize/steps/steps.h"

#include <QScopeGuard>

namespace ql {
namespace {

void tryRanges(Tuning& tuning, const Progress& progress)
{
    const double whole = tuning.noiseOf(tuning.draft, progress.part(0, 0.4));
    double least = whole;
    RangePolicy best;
    // After a failure the draft keeps its whole ranges.
    auto restore = qScopeGuard([&] { tuning.draft.ranges = {}; });
    for (double done = 0.4; const double clippingWeight : {16.0, 2.0}) {
        tuning.draft.ranges = {clippingWeight};
        const double noise = tuning.noiseOf(tuning.draft, progress.part(done, done + 0.3));
        done += 0.3;
        if (!(noise < least))
            break;
        best = tuning.draft.ranges;
        least = noise;
    }
    restore.dismiss();
    tuning.draft.ranges = best;
    tuning.note(Technique::RangeSearch, least < whole,
                least < whole
                    ? Message::tr("Clipped rare extremes where that lowers the error, for %1 dB on calibration data.")
                          .arg(gainDb(whole, least), 'f', 1)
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
