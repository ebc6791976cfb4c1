#pragma once

#include "core/calibrate/statistics.h"

namespace ql {

inline constexpr double defaultPercentile = 99.999;

/// Cuts the same share off each tail. The 100th percentile is the whole range.
Range percentileRange(const ValueStatistics& statistics, double percentile);

/// The range whose quantized distribution is closest to the real one, by Kullback-Leibler divergence.
Range entropyRange(const ValueStatistics& statistics, const QuantSpec& spec);

/// The range with the least squared error. Clipping counts `clippingWeight` times: large values tend to matter
/// more to the outputs than their squared error says, and clipping errs to one side, so it does not average out.
Range leastErrorRange(const ValueStatistics& statistics, const QuantSpec& spec, double clippingWeight);

/// How ranges are found where the user has named no method.
struct RangePolicy {
    /// Absent: the whole range.
    std::optional<double> clippingWeight;
    /// The values whose channels were made to fill a range.
    std::map<std::string, Range> settled;
};

/// A scale and zero point for each of the plan's activations.
std::map<std::string, Affine> chooseActivations(const Plan& plan, const Statistics& statistics,
                                                const RangePolicy& policy);
/// The same in 8 bits, for the 16-bit values that some kernel reads or writes so. Each covers only its own range.
std::map<std::string, Affine> chooseNarrowActivations(const Plan& plan, const Statistics& statistics,
                                                      const RangePolicy& policy);

} // namespace ql
