#pragma once

#include "core/diff/stored_values.h"
#include "core/model/graph_index.h"

/// The real values of constants that are stored as integers. Each is null where that is not the case.
namespace ql {

/// What a DequantizeLinear gives, or a Cast and a Mul.
std::shared_ptr<const StoredValues> dequantizedConstant(const std::string& value, const GraphIndex& index);

/// A table whose rows are looked up first, and turned into floats afterwards.
std::shared_ptr<const StoredValues> dequantizedTable(const Node& lookUp, const GraphIndex& index);

/// The weight or the bias that an integer kernel reads at `position`.
std::shared_ptr<const StoredValues> dequantizedKernelInput(const Node& kernel, size_t position,
                                                           const GraphIndex& index);

} // namespace ql
