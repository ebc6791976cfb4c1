#pragma once

#include "core/analysis/verify.h"

namespace ql {

/// `earlier` with the outputs compared and judged anew. Its layers and weights stand, and on the same CPU its speed.
/// `backend` is null for a comparison.
/// Throws Error where either model, or the way that pictures are prepared, has changed since.
Verification checkOutputsAgain(const Model& original, const Model& quantized, const Backend* backend,
                               Verification earlier, const VerifyRequest& request, const Progress& progress = {});

} // namespace ql
