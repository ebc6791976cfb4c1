#pragma once

#include "core/write/weight_forms.h"

namespace ql {

/// Writes a MatMul, Gemm or LSTM with integer operators that find the input's range at run time.
/// Returns false, having written nothing, for a node that has no such form.
bool writeDynamicKernel(NodeEmitter& emitter, const Node& node, std::span<const PlannedWeight> weights);

} // namespace ql
