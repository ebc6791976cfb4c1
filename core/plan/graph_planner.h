#pragma once

#include "core/plan/unit_draft.h"

namespace ql {

struct PlannedModel {
    Plan plan;
    /// The nodes that the chosen patterns fold into weights.
    std::set<NodeId> folds;
};

/// Plans the main graph and every graph nested in it.
PlannedModel planGraphs(const PlanInputs& inputs);

} // namespace ql
