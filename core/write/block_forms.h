#pragma once

#include "core/backend/backend.h"
#include "core/write/weight_forms.h"

namespace ql {

struct BlockTarget {
    const Backend& backend;
    /// The node lies in an If, Loop or Scan.
    bool isInBody = false;
};

/// Writes a MatMul or Gemm whose weight is in blocks. `hasColumnBias` says that a Gemm's bias, if any, is a constant
/// with one value for each column.
void writeBlockProduct(NodeEmitter& emitter, Node node, const PlannedWeight& weight, bool hasColumnBias,
                       BlockTarget target);

/// Writes a Gather whose table is in blocks. Where the target can, only the gathered rows become floats. Where a `tied`
/// product has the same numbers, they are stored as that needs them, and the Gather reads them there.
void writeBlockTable(NodeEmitter& emitter, Node node, const PlannedWeight& table, const PlannedWeight* tied,
                     BlockTarget target);

} // namespace ql
