#pragma once

#include "core/plan/unit_draft.h"

namespace ql {

/// One entry for each constant that a quantized draft reads as data or as weights.
std::vector<WeightPlan> planWeights(const UnitDraft& draft, const PlannedGraph& graph);

} // namespace ql
