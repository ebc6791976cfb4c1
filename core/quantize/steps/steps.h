#pragma once

#include "core/quantize/tuning.h"

/// The entries of tuningSteps(), and what one needs of another.
namespace ql {

TuningStep rescalingStep();
TuningStep calibrationStep();
TuningStep rangeSearchStep();
TuningStep planRevisionStep();
TuningStep searchStep();
TuningStep fittingStep();
TuningStep roundingStep();

/// The values that the plan quantizes, or would without the user's exclusions.
Observations observationsFor(const Tuning& tuning, bool histograms);
/// Gives the plan that follows from them. Without `report`, only what is wrong is told.
Plan adoptStatistics(Tuning& tuning, Statistics statistics, bool report);
CalibrationData sensitivityData(const Tuning& tuning, const Plan& plan);
/// The finished model, with `rules` added to the user's.
Candidate buildCandidate(Tuning& tuning, const std::vector<Rule>& rules, const Progress& progress);

} // namespace ql
