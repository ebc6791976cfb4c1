#pragma once

#include "core/base/progress.h"
#include "core/model/tensor.h"

namespace ql {

/// How far the numbers of a tensor reach.
struct ValueExtent {
    std::int64_t finite = 0;
    std::int64_t nans = 0;
    std::int64_t positiveInfinities = 0;
    std::int64_t negativeInfinities = 0;
    std::int64_t zeros = 0;
    /// Of the finite ones; zero where there are none.
    double lowest = 0;
    double highest = 0;
    double sum = 0;

    std::int64_t nonFinite() const { return nans + positiveInfinities + negativeInfinities; }
    double mean() const { return sum / static_cast<double>(finite); }
    double magnitude() const { return highest > -lowest ? highest : -lowest; }
};

/// The figures cover the finite values.
struct TensorSummary : ValueExtent {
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

/// These two stream over a tensor in fixed memory, and are empty where it holds no numbers. They throw Error where it
/// cannot be read.
ValueExtent measureExtent(const Tensor& tensor, const Progress& progress = {});
TensorSummary summarizeTensor(const Tensor& tensor, int channelAxis, const Progress& progress = {});

/// A complex tensor as real numbers, with a last axis of two. Any other comes back as it is.
Tensor withComplexAsPairs(const Tensor& tensor);

} // namespace ql
