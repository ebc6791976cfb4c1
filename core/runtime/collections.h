#pragma once

#include "core/model/tensor.h"

namespace ql {

/// The tensors of a sequence as one: stacked where their shapes agree, or else joined as by joinedElements().
Tensor stackedElements(const std::vector<Tensor>& elements);

/// Along the first axis where the other axes agree, or else flattened. An empty float32 tensor where there are none.
Tensor joinedElements(const std::vector<Tensor>& elements);

} // namespace ql
