#pragma once

#include "core/base/error.h"
#include "core/model/model.h"

namespace ql {

/// The highest that our ONNX Runtime loads.
inline constexpr int runtimeOpset = 25;
/// The highest in which it finds all its fusions.
inline constexpr int lastFusedOpset = 21;

/// Whether the model has a later opset, or nodes that our runtime refuses or computes wrongly in its own.
bool needsLowering(const Model& model);

/// Rewrites such a model exactly, in the runtime's opset at most. Throws Error where a node has no such form.
void lowerToRuntimeOpset(Model& model);
/// For a later runtime, which may load an opset and still lack its QuantizeLinear: gives the model the lowest opset
/// above ours in which every node has an exact form.
void lowerForLaterRuntime(Model& model);

Error newerOpsetError(const Model& model, const Message& why);
Message noFormIn(int opset, const Node& node);
/// For a model that stays above lastFusedOpset.
Message laterOpsetKept(const Message& why);

} // namespace ql
