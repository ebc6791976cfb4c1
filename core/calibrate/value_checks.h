#pragma once

#include "core/calibrate/statistics.h"
#include "core/data/samples.h"

namespace ql {

/// What the numbers themselves forbid, and what the user should hear of them.
struct ValueFindings {
    PlanRevisions revisions;
    Notices notices;
};

/// Keeps nodes in float whose weights or bias are not finite.
void checkWeights(const Model& model, const Plan& plan, ValueFindings& findings);

/// Keeps values in float that were not finite, never held anything or carry a mask, and lists those that were
/// always zero. With `unlikeRanges`, also Concats whose inputs are too unlike to share a scale.
void checkActivations(const Model& model, const Plan& plan, const Statistics& statistics, const Samples& samples,
                      bool unlikeRanges, ValueFindings& findings);

} // namespace ql
