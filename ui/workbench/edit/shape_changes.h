#pragma once

#include "core/scheme/model_edit.h"

namespace ql {

/// Adds the inputs that share a named dimension with those in `typed`, and leaves out those that stay as they are.
SetShapes withSharedDimensions(const Graph& graph, const SetShapes& typed);

/// The first dimension of the first input with several. Absent where there is none.
std::optional<Dimension> batchOfInputs(const Graph& graph);
/// For every input that has this batch.
SetShapes withBatchOfInputs(const Graph& graph, const Dimension& batch);

} // namespace ql
