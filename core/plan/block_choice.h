#pragma once

#include "core/plan/unit_draft.h"

namespace ql {

/// Stores the draft's matrix in blocks, where the settings ask for that and the target can. Nodes that share a matrix
/// are decided together. Returns false, having changed nothing, where the draft gets none.
bool chooseBlocks(UnitDraft& draft, const PlannedGraph& graph);

} // namespace ql
