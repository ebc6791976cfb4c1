#pragma once

// For NPUs, where a float layer is either impossible or less exact than a 16-bit one.

#include "core/backend/backend.h"
#include "core/model/graph_index.h"
#include "core/model/model.h"

namespace ql {

/// Whether all that can be is quantized. What would stay in float elsewhere gets 16 bits.
inline bool quantizesWholeGraph(const Backend& backend)
{
    return backend.floatLayers == FloatLayers::None || backend.floatLayers == FloatLayers::Float16;
}

/// A Cast from a float16 input of the model, or to such an output. The Q/DQ beside it can do its work.
bool castsHalfInterface(const Node& node, const GraphIndex& index);

/// Marks the scales that such Q/DQ will hold in float16.
void planHalfInterface(const GraphIndex& index, Plan& plan);

/// Where the backend has no float arithmetic, throws Error that names the operators which the plan leaves to it.
void requireWholeGraph(const Plan& plan, const Model& model, const Backend& backend);

} // namespace ql
