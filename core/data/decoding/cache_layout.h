#pragma once

#include "core/data/decoding/decoder_inputs.h"

namespace ql {

/// Gives the caches among `inputs` their empty shape and batch axis. False where a size cannot be learned, or none of
/// them grows with the text.
bool findCacheLayouts(std::vector<DecoderInput>& inputs, const Model& model);

} // namespace ql
