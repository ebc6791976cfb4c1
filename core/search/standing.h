#pragma once

#include "core/search/trials.h"

namespace ql {

/// Where a candidate stands against the thresholds, on calibration data. The verdict is reached on other samples, so
/// just meeting them is not enough.
struct Standing {
    Parity parity;
    bool meetsLimits = false;
    /// How many dB quieter its noise must become for the margin that is wanted, and for the least that will do.
    double shortfallDb = 0;
    double narrowShortfallDb = 0;
    /// The same, but the samples that nothing was fitted to must have it by themselves too.
    double narrowHeldOutShortfallDb = 0;
};

/// A figure in dB or a KL divergence must clear its limit by 2.5 dB, on the samples that nothing was fitted to as well.
/// A rate must still meet its limit with every error doubled, both ways: that counts what nearly went wrong, and so
/// tells more than a few dozen samples otherwise would. At four times the error it may miss twice as much.
Standing standingOf(const Model& candidate, const Trials& trials, const Thresholds& thresholds,
                    const Progress& progress);

} // namespace ql
