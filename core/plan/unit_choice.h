#pragma once

#include "core/plan/unit_draft.h"

namespace ql {

/// One draft for each match that the graph is divided into, in graph order, each quantized or with a reason for float.
std::vector<UnitDraft> draftUnits(const PlannedGraph& graph);

/// Returns to float the cheap operators that do not lie between integer kernels, and settles which kernels
/// end in float.
void connectUnits(std::vector<UnitDraft>& drafts, const PlannedGraph& graph);

} // namespace ql
