#pragma once

// The steps of SetShapes. Each gives the model `dimensions`, which differ from its own in one way only, because each
// way has its own check.

#include "core/edit/shapes/resize_inputs.h"

namespace ql {

/// Other sizes than the batch get numbers. The original is compared only if it takes them too.
ResizedModel fixLengths(const Model& model, const InputDimensions& dimensions, const EditContext& context);

/// Fixed sizes other than the batch are opened. The original is compared at its size, and each is tried at another.
ResizedModel openLengths(const Model& model, const InputDimensions& dimensions, const EditContext& context);

/// The batch is fixed or opened. Each row is compared with what the original gives for it alone. `example` has the
/// sizes to do that at, where they are known.
ResizedModel changeBatch(const Model& model, const InputDimensions& dimensions, const BatchAxes& axes,
                         const InputDimensions& example, const EditContext& context);

} // namespace ql
