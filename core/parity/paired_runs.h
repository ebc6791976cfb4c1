#pragma once

#include "core/parity/output_comparison.h"

namespace ql {

/// How one model answers the feed at `position` in a list of feeds, given `inputs`.
using Inference = std::function<std::vector<Tensor>(size_t position, const NamedTensors& inputs)>;

struct PairedRun {
    const Samples& samples;
    std::span<const size_t> feeds;
    /// The names of the outputs that both give.
    const std::vector<std::string>& outputs;
    Inference reference;
    Inference other;
    int threads = 0;
};

/// Gives both models those feeds, and sums their answers in order. `makeComparison` gives an empty comparison.
/// Where a feed directly follows the last in a stream, `other` takes its own state, and not the float model's.
OutputComparison compareAnswers(const PairedRun& run, const std::function<OutputComparison()>& makeComparison,
                                const Progress& progress);

} // namespace ql
