#pragma once

#include "core/edit/shapes/size_scope.h"

namespace ql {

struct CarriedSizes {
    /// Its declared types are still the old ones.
    Model model;
    std::vector<RepairDecision> decisions;
    /// The place of each node in the order of running. An added node has that of the node that it serves.
    std::unordered_map<NodeId, size_t> order;
    /// The first node of the main graph whose shapes fitted at the old size, and do not at the new one.
    std::optional<RunFailure> misfit;
    /// Of the values that are computed, at the new size.
    std::int64_t mostElements = 0;
};

/// Follows every shape at the old and at the new size of the inputs side by side, and rewrites the constants that fit
/// only the old one. It runs nothing.
CarriedSizes carrySizes(const Model& model, const SizeChange& change, const RepairChoices& choices,
                        const Progress& progress);

} // namespace ql
