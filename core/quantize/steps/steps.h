#pragma once

#include "core/calibrate/value_checks.h"
#include "core/quantize/tuning.h"
#include "core/refine/rescaling.h"

/// The entries of tuningSteps(), and what one needs of another.
namespace ql {

TuningStep rescalingStep();
TuningStep channelScalesStep();
TuningStep calibrationStep();
TuningStep rangeSearchStep();
TuningStep branchRangesStep();
TuningStep planRevisionStep();
TuningStep eightBitsStep();
TuningStep fittingStep();
TuningStep roundingStep();
TuningStep searchStep();

/// The values that the plan quantizes, or would without the user's exclusions.
Observations observationsFor(const Draft& draft, bool searchesRanges);
/// Gives the plan that follows from them. Without `report`, only what is wrong is told.
Plan adoptStatistics(Tuning& tuning, Statistics statistics, bool report);

/// Without the trials' own feeds, so that they show it where a stretched channel clips on new data.
Statistics observeForRescaling(const Tuning& tuning, const Draft& draft, const Observations& wanted,
                               const Progress& progress);
RescalingOptions rescalingOptions(const Tuning& tuning);
Draft withRescaled(Draft draft, Rescaled rescaled);

/// Empty where the model has too many layers, or they cannot be run one at a time. `feeds` are taken in order.
NoiseLedger rankLayers(Tuning& tuning, const Draft& draft, const CalibrationData& feeds, const Progress& progress);
/// Those that take the same branches as the draft's example, which are the branches that are ranked. Never none.
CalibrationData feedsLikeExample(const Draft& draft, CalibrationData data);
/// Evenly spread.
CalibrationData rankingData(const Tuning& tuning, const Plan& plan);

/// The finished model, with `rules` added to the user's.
Candidate buildCandidate(Tuning& tuning, const std::vector<Rule>& rules, const Progress& progress);

/// For a backend that quantizes the whole graph, after the checks of the values.
void settleRangesOfWholeGraph(Draft& draft, ValueFindings& findings);

} // namespace ql
