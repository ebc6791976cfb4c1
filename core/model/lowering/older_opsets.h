#pragma once

// Exact conversions to an older opset. They need inferred types.

#include "core/model/model.h"

namespace ql {

/// That of the functions which stand for operators of ONNX.
inline constexpr const char* standardBodyDomain = "quantlens.lowered";

/// What becomes of an operator that the older opset lacks.
enum class LaterOperators : std::uint8_t { Refused, SpelledOut };

/// Gives the model `opset`, which is 21 or later, or else leaves it as it was and returns the node that is in the way.
/// New nodes have the origins of the one that they stand for, and the last of them has its id.
std::optional<Node> convertDown(Model& model, int opset, LaterOperators later);

/// Whether ONNX Runtime 1.24 has no kernel for a node, or silently computes it wrongly: a Swish, a TensorScatter, a
/// QuantizeLinear on float16, or an Attention that has padded keys, a window, or a mask on capped scores.
bool isBeyondRuntimeKernels(const Model& model);
/// Writes those nodes in others, in the same opset. It fails as convertDown() does.
std::optional<Node> spellForRuntimeKernels(Model& model);

} // namespace ql
