#pragma once

#include "core/plan/unit_draft.h"

namespace ql {

/// One entry for each value that the static drafts read or write as integers.
/// Adds to those of the `earlier` graphs, whose values a branch may read.
std::map<std::string, ActivationPlan> planActivations(const std::vector<UnitDraft>& drafts, const PlannedGraph& graph,
                                                      std::map<std::string, ActivationPlan> earlier);

} // namespace ql
