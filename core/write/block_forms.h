#pragma once

#include "core/backend/backend.h"
#include "core/write/weight_forms.h"

namespace ql {

struct ProductSetting {
    /// A Gemm's bias, if any, is a constant with one value for each column.
    bool hasColumnBias = true;
    /// Of an If, Loop or Scan.
    bool isInBody = false;
};

/// Writes a MatMul or Gemm whose weight is in blocks.
void writeBlockProduct(NodeEmitter& emitter, Node node, const PlannedWeight& weight, BlockForm form,
                       ProductSetting setting);

/// Writes a Gather whose table is in blocks, such that only the gathered rows become floats. Where a `tied` product has
/// the same numbers, they are stored as that needs them, and the Gather reads them there.
void writeBlockTable(NodeEmitter& emitter, Node node, const PlannedWeight& table, const PlannedWeight* tied,
                     BlockForm form);

} // namespace ql
