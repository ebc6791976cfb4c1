#pragma once

#include "core/quantize/tuning.h"

/// A decoder's automatic mode: 8-bit weights in blocks, unless dynamic kernels are measured to be faster and faithful
/// enough.
namespace ql {

struct DecoderMode {
    bool takesDynamic = false;
    /// What was measured. Empty where nothing could be.
    Message why;
};

/// `tuning` has the first draft in blocks, whose timings it adds to.
DecoderMode measureDecoderMode(Tuning& tuning, const Progress& progress);

} // namespace ql
