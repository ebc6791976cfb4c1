#pragma once

#include "core/base/progress.h"
#include "core/model/tensor.h"

namespace ql {

/// The figures cover the finite values.
struct TensorSummary {
    std::int64_t finite = 0;
    std::int64_t nonFinite = 0;
    std::int64_t zeros = 0;
    double lowest = 0;
    double highest = 0;
    double mean = 0;
    double deviation = 0;

    /// Equal bins from `histogramLow` to `histogramHigh`. Integers of a narrow range get one each.
    std::vector<std::int64_t> histogram;
    double histogramLow = 0;
    double histogramHigh = 0;

    /// The extremes of each run of `channelsPerRun` entries along the chosen axis. NaN where there are none.
    std::vector<float> channelLows;
    std::vector<float> channelHighs;
    std::int64_t channelsPerRun = 1;
};

/// Streams over a tensor of any numeric type, in fixed memory. Throws Error where it cannot be read.
TensorSummary summarizeTensor(const Tensor& tensor, int channelAxis, const Progress& progress = {});

/// A complex tensor as real numbers, with a last axis of two. Any other comes back as it is.
Tensor withComplexAsPairs(const Tensor& tensor);

} // namespace ql
