#pragma once

#include "core/runtime/session.h"

#include <span>

namespace ql {

struct TimedRun {
    const Session* session = nullptr;
    const NamedTensors* inputs = nullptr;
};

/// The seconds of each one's fastest inference. They take turns for about `seconds` in all, and for at least three
/// rounds. Other programs can only add time, so the fastest run says most on a busy machine.
std::vector<double> fastestRunSeconds(std::span<const TimedRun> runs, double seconds, const Progress& progress);

} // namespace ql
