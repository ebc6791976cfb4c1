#pragma once

#include "core/base/progress.h"
#include "core/scheme/timings.h"

namespace ql {

/// Times a few small layers on one thread, for some tenths of a second. The rates have two significant digits.
/// Such layers stay in the caches, so the rate of weights from memory remains the reference's.
KernelRates measureKernelRates(const Progress& progress = {});

} // namespace ql
