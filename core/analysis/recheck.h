#pragma once

#include "core/analysis/verify.h"

namespace ql {

/// `earlier` with the outputs compared and judged anew. Its speed, layers and weights stand as they were measured.
/// Throws Error where either model, or the way that pictures are prepared, has changed since.
Verification checkOutputsAgain(const Model& original, const Model& quantized, Verification earlier,
                               const VerifyRequest& request, const Progress& progress = {});

} // namespace ql
