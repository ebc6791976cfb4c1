#pragma once

#include "core/base/progress.h"

#include <mutex>

namespace ql {

/// Waits, on a job's thread, until no other job holds the turn. Jobs that time models take it: side by side, each would
/// measure the other's load, and the automatic mode would choose by that.
[[nodiscard]] std::unique_lock<std::timed_mutex> takeRunTurn(const Progress& progress);

} // namespace ql
