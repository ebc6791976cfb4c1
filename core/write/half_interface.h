#pragma once

#include "core/write/node_emitter.h"

namespace ql {

/// Lets QuantizeLinear read a model's float16 inputs, and DequantizeLinear give its float16 outputs, in place of a
/// Cast, which an NPU without float16 would leave to the CPU. Their scales must be exact in float16.
void quantizeAtHalfInterface(ModelDraft& draft);

} // namespace ql
