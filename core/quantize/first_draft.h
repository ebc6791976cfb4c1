#pragma once

#include "core/quantize/quantizer.h"
#include "core/search/draft.h"

namespace ql {

/// Refuses what cannot be quantized, prepares the model, and checks by running that its float outputs are
/// unchanged. The draft's settings leave out the rules of an earlier search, which come in last.
Draft makeFirstDraft(const Model& original, const Backend& backend, const QuantizeRequest& request, Notices& notices,
                     const Progress& progress);

} // namespace ql
