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

/// Writes the chosen nodes in simpler operators, and fails in the same way.
std::optional<Node> spellOutNodes(Model& model, const std::function<bool(const Node&)>& isChosen);

/// A Swish, a TensorScatter, or an Attention that has padded keys, a window, or a mask on capped scores. ONNX Runtime
/// 1.24 has no kernel for some of these, and silently computes the others wrongly.
bool isBeyondRuntimeKernels(const Node& node);

} // namespace ql
