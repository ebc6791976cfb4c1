#pragma once

#include "core/runtime/session.h"
#include "core/scheme/timings.h"

/// All that a run takes from the clock. It is looked up in `timings` first, and noted there, so that a recipe with
/// those timings repeats the run.
namespace ql {

struct Backend;

struct TargetRates {
    KernelRates rates;
    /// False for another runtime or device whose file gives no rates. They are then the reference rates, which may
    /// weigh one layer against another, but cannot tell whether integers are faster.
    bool describeTarget = true;
};

/// From `timings`, the backend, this machine's cache or a short timing: the first that has them. A backend for CPUs
/// with VNNI gets the reference rates on one without.
TargetRates ratesFor(const Backend& backend, Timings& timings, const Progress& progress = {});

struct SpeedTrial {
    const Model& prepared;
    /// As written.
    const Model& candidate;
    const NamedTensors& inputs;
};

/// Follows from the operators, their wiring and the types and shapes of constants and inputs, and from no weight's
/// value.
std::string fingerprintOf(const SpeedTrial& trial);

/// How many times as fast as the prepared model the candidate runs on one thread: from `timings`, this machine's cache
/// or a timing. Absent where this machine is not the backend's target, or the models are too large to load for this.
std::optional<double> measuredSpeedup(const SpeedTrial& trial, const Backend& backend, Timings& timings,
                                      const RuntimeOptions& runtime, const Progress& progress = {});

} // namespace ql
