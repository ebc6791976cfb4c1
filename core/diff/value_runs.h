#pragma once

#include "core/diff/layer_diff.h"

namespace ql {

/// Two models and the samples for them, which were opened for the one of `side`.
struct ValueRuns {
    const ModelDiff& diff;
    DiffSide side;
    const Samples& samples;
    RuntimeOptions runtime;
    std::int64_t memoryBytes;

    /// Throws Error where the other model needs an input that the samples do not hold.
    void requireInputs() const;
    /// Fills in the figures. The values are taken in groups, so that those of all threads fit the memory.
    void measure(std::span<ComparedValue> values, SessionOptions::Optimization optimization,
                 const Progress& progress) const;
};

} // namespace ql
