#pragma once

#include "core/analysis/analysis.h"

#include <array>

namespace ql {

/// A histogram that needs no range beforehand. Its bins are a power of two wide, so widening them merges whole
/// bins, and no count is ever estimated.
class GrowingHistogram {
public:
    GrowingHistogram() = default;
    /// For values that lie on multiples of `step`: every bin then holds equally many of those, so that the
    /// histogram shows no false ripple.
    explicit GrowingHistogram(double step);

    /// Values that are not finite are left out. Returns the extent of the rest.
    Range add(std::span<const float> values);
    void merge(const GrowingHistogram& other);

    BinnedCounts counts() const;
    /// Both histograms over the same bins. They must have the same step.
    static std::pair<BinnedCounts, BinnedCounts> aligned(GrowingHistogram first, GrowingHistogram second);

    static constexpr int binCount = 128;

private:
    /// Makes room for `extent`, which is in steps, with bins at least 2^exponent steps wide.
    void cover(Range extent, int exponent);
    double binOf(double steps) const;

    double m_step = 1;
    bool m_onLattice = false;
    std::optional<Range> m_extent;
    int m_exponent = 0;
    double m_firstBin = 0;
    std::array<std::int64_t, binCount> m_counts{};
};

} // namespace ql
