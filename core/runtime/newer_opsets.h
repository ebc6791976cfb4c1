#pragma once

#include "core/base/error.h"
#include "core/model/model.h"

namespace ql {

/// The highest that our ONNX Runtime loads.
inline constexpr int runtimeOpset = 25;
/// The highest in which it finds all its fusions.
inline constexpr int lastFusedOpset = 21;

/// Gives a model of a later opset the runtime's, where that keeps the meaning of every node. What a later opset has
/// added, the runtime then refuses by itself. Throws Error where a meaning would change, or is unknown.
void lowerToRuntimeOpset(Model& model);

Error newerOpsetError(const Model& model, const Message& why);

} // namespace ql
