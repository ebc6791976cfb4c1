#pragma once

// What a target cannot do, or does without gain, beyond what its patterns say.

#include "core/plan/unit_draft.h"

namespace ql {

/// From here on, QuantizeLinear and DequantizeLinear take float16.
inline constexpr int firstHalfScaleOpset = 19;

/// Why the pattern's static kernel does not take the shapes of the draft's root, if it does not.
std::optional<Reason> unsupportedShape(const UnitDraft& draft, const PlannedGraph& graph);

Notices caveatsOfBackend(const Plan& plan, const Backend& backend);

/// Whether the target would lose kernels to the opset of an operator such as Attention.
bool gainsFromOpset21(const Model& model, const Backend& backend, Mode mode);

/// Whether the model has float16 values, and the written file is to keep them.
bool keepsFloat16(const Model& model, const Backend& backend);

} // namespace ql
