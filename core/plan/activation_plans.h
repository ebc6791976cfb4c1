#pragma once

#include "core/plan/unit_draft.h"

namespace ql {

/// One entry for each value that the static drafts read or write as integers.
std::map<std::string, ActivationPlan> planActivations(const std::vector<UnitDraft>& drafts, const PlannedGraph& graph);

} // namespace ql
