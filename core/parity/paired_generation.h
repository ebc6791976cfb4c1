#pragma once

#include "core/data/decoding/decoder.h"
#include "core/parity/metric.h"

namespace ql {

/// No continuation ends before it has this many tokens, as with `min_new_tokens`.
inline constexpr int fewestNewTokens = 8;

struct GeneratingModel {
    Decoder decoder;
    const Session& session;
};

struct PairedGeneration {
    /// With prompting().
    const Samples& prompts;
    GeneratingModel reference;
    GeneratingModel other;
    /// The float model continues several prompts in one batch, if they come to no more tokens than this. The other
    /// never does, since a range that is found at run time would then span them all.
    std::int64_t batchTokens = 0;
    int threads = 0;
};

/// The float model continues each prompt greedily, and the other follows that text with its own caches. The evidence
/// holds what each writes by itself.
Comparison compareGeneration(const PairedGeneration& run, const TaskSetup& setup, const Progress& progress);

} // namespace ql
