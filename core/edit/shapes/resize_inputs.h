#pragma once

#include "core/edit/shapes/input_sizes.h"
#include "core/edit/shapes/size_scope.h"

namespace ql {

/// What running a model with new sizes has shown.
struct SizeVerdict {
    std::optional<RunFailure> failure;
    EditCheck check;
    /// Those that succeeded.
    TrialRuns runs;
};

struct SizeRequest {
    InputDimensions dimensions;
    SizeChange change;
    /// Where the original cannot be run, only shapes are checked.
    std::optional<RunFailure> failureOfOriginal;
    std::function<SizeVerdict(const Model& edited)> verify;
};

struct ResizedModel {
    Model model;
    SizeVerdict verdict;
};

/// The model with the new dimensions, and its constants repaired. Where a repair can go several ways, the others are
/// tried while that gets further. A failure names a node of the model that is returned.
ResizedModel resizeInputs(const Model& original, SizeRequest request, const EditContext& context);

/// The same without any repair.
ResizedModel redeclareInputs(const Model& original, const SizeRequest& request, const EditContext& context);

} // namespace ql
