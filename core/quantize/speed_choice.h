#pragma once

#include "core/quantize/tuning.h"

/// The automatic mode: integer kernels where they are faster than float, and int8 weights alone where they are not.
/// Each function gives the sentence that says why to fall back on those, or an empty one.
namespace ql {

/// Whether the settings leave that choice to us.
bool leavesKernelsOpen(const QuantizeRequest& request);

/// Whether there is anything to fall back on that the target gains from.
bool hasWeightsToStore(Draft draft);

/// Before any calibration.
Message whyNotEstimatedFaster(const Tuning& tuning);
/// The finished model must have met the thresholds, and is timed against the float one.
Message whyFinalistLoses(Tuning& tuning, const Progress& progress);

} // namespace ql
