#pragma once

#include "core/scheme/timings.h"

/// What was timed on this CPU with this runtime, kept between runs. Each entry is a file that appears whole or not at
/// all, so programs need no lock. One that cannot be read or written is merely timed again.
namespace ql {

/// Empty where there is no such entry.
Timings cachedTimings(const std::string& entry);
/// Beyond `mostEntries`, those that have gone unused the longest are dropped.
void cacheTimings(const std::string& entry, Timings timings, int mostEntries = 500);

} // namespace ql
