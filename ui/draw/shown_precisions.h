#pragma once

#include "core/analysis/analysis.h"
#include "core/model/graph_index.h"
#include "core/scheme/plan.h"

#include <unordered_map>

namespace ql {

struct ShownPrecision {
    Precision precision = Precision::NotApplicable;
    /// Where only the weights are quantized, to fewer than eight.
    std::optional<int> fewBits;

    auto operator<=>(const ShownPrecision&) const = default;
};

/// Of the nodes in `index`: as they ran, or as they are planned where `run` is null. `plan` may be null too.
std::unordered_map<NodeId, ShownPrecision> shownPrecisions(const GraphIndex& index, const Analysis* run,
                                                           const Plan* plan);

} // namespace ql
