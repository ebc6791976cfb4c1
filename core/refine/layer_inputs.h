#pragma once

#include "core/base/progress.h"
#include "core/refine/matrix.h"
#include "core/weights/weight_site.h"

namespace ql {

/// One feed's input to a layer: as the float model has it, and as the quantized layers before it leave it.
struct InputPair {
    Tensor exact;
    Tensor rounded;
    /// Where the layer ends a residual block: exact − rounded, of what is added to its output. Otherwise null.
    Tensor shortcutError;
};

/// What a layer multiplies its weights with: one row for each place in a weight row, and for a grouped Conv group
/// after group; one column for each sampled pixel or token.
struct LayerInputs {
    Matrix rounded;
    /// exact − rounded
    Matrix error;
    /// One row for each output channel, or none.
    Matrix shortcutError;
};

/// Fitting holds a few float copies of a weight, so a larger one is left as rounded.
inline constexpr std::int64_t largestFittedWeight = 64 << 20;

/// Whether this is the weight of a layer whose inputs can be sampled.
bool canSampleInputs(const WeightSite& site);

/// Takes at most about `columns` seeded places, evenly from the feeds.
LayerInputs sampleLayerInputs(const WeightSite& site, std::span<const InputPair> feeds, std::int64_t columns,
                              int threads, const Progress& progress);

} // namespace ql
