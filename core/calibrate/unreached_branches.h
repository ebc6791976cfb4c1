#pragma once

#include "core/calibrate/calibration.h"
#include "core/calibrate/value_checks.h"

namespace ql {

/// Adds a value of each calibrated unit in a branch of an If, so that the statistics tell whether the branch ran.
void observeBranches(const Model& model, const Plan& plan, Observations& observations);

/// Whether values of the branch were observed, and no feed gave any.
bool isUnreached(const Graph& branch, const Statistics& statistics);

/// In a branch that no feed reached, a layer borrows the statistics of its twin in the other branch, where it has one.
/// The other layers find their ranges at run time where they can, and otherwise compute in float. With `preferDynamic`
/// so do all that can, since no sample shows whether a borrowed range fits.
void settleUnreachedBranches(const Model& model, bool preferDynamic, Statistics& statistics, ValueFindings& findings);

} // namespace ql
