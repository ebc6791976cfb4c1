#pragma once

// Each spelling gives false, before it has added a node, where it has no exact form.

#include "core/model/lowering/node_speller.h"

namespace onnx {
class OpSchema;
}

namespace ql {

/// The operators that came up to here have spellings of our own, which the runtime runs faster than ONNX's.
inline constexpr int lastSpelledOpset = 25;

/// Whether an Attention has padded keys, a window, or a mask on capped scores.
bool isLateFormOfAttention(const Node& node);

bool spellAttention(NodeSpeller& speller);
/// Any other operator that came after opset 21.
bool spellLayer(NodeSpeller& speller);
/// Makes the node a call of a new function, with the body that ONNX defines the operator by.
bool callStandardBody(NodeSpeller& speller, const onnx::OpSchema& schema);
/// For an operator that both opsets have. Whatever it leaves, the older schema may still refuse.
bool undoLaterChanges(NodeSpeller& speller, int from, int to);

} // namespace ql
