#pragma once

// The operands in ONNX's schemas. Only core/model includes this.

#include "core/model/data_type.h"

#include <onnx/defs/schema.h>

namespace ql {

using FormalParameters = std::vector<onnx::OpSchema::FormalParameter>;

/// Null past the last one.
const onnx::OpSchema::FormalParameter* formalAt(const FormalParameters& formals, size_t position);
bool allowsElement(const onnx::OpSchema::FormalParameter& formal, DataType type);

} // namespace ql
