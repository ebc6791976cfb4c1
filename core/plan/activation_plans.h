#pragma once

#include "core/plan/unit_draft.h"

namespace ql {

/// One entry for each value that the static drafts read or write as integers. A draft whose output has to share its
/// range with values of other bounds loses its `absorbed`.
std::map<std::string, ActivationPlan> planActivations(std::vector<UnitDraft>& drafts, const PlannedGraph& graph);

} // namespace ql
