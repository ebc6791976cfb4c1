#pragma once

#include "core/edit/shapes/batch_rows.h"

namespace ql {

using InputDimensions = std::map<std::string, std::vector<Dimension>>;

/// Of the inputs whose rank is known.
InputDimensions declaredDimensions(const Model& model);

/// Those with the edit laid over them. A named dimension changes in the inputs that the edit leaves out too.
/// Throws Error where the edit names no input, or gives one a shape that it cannot have.
InputDimensions wantedDimensions(const Model& model, const SetShapes& edit);

/// Sizes to run every input with: those that `dimensions` fix, and plausible ones for the rest.
InputShapes exampleShapes(const Model& model, const InputDimensions& dimensions);

/// Empty unless the edit is about the batch.
BatchAxes batchAxesToChange(const Model& model, const InputDimensions& wanted, const EditContext& context);

} // namespace ql
