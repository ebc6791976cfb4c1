#pragma once

#include "core/model/graph_index.h"

/// Following a constant back to what the file stores. None of these reads weights.
namespace ql {

/// Also in an enclosing graph, which may prepare a weight for a body.
const Node* producerInScope(const std::string& value, const GraphIndex& index);

/// The stored tensor that a value is, in the value's shape, also where it was reshaped or cast to a wider type.
/// Otherwise a null tensor.
Tensor storedTensorOf(const std::string& value, const GraphIndex& index);

/// Whether it is a Transpose that would swap the two axes of a matrix.
bool swapsMatrixAxes(const Node* node);

} // namespace ql
