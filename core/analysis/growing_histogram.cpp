#include "core/analysis/growing_histogram.h"

#include "core/base/simd.h"
#include "core/scheme/reductions.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ql {
namespace {

constexpr size_t binningBlock = 1024;

/// A value that is not finite gets the bin past the last.
QL_VECTORISED void findBins(const float* values, size_t length, float factor, float offset, std::int32_t* bins)
{
    constexpr auto lastBin = static_cast<float>(GrowingHistogram::binCount - 1);
#pragma omp simd
    for (size_t at = 0; at < length; ++at) {
        float bin = values[at] * factor + offset;
        bin = bin > 0 ? bin : 0;
        bin = bin < lastBin ? bin : lastBin;
        bin = std::abs(values[at]) <= std::numeric_limits<float>::max() ? bin : lastBin + 1;
        bins[at] = static_cast<std::int32_t>(bin);
    }
}

} // namespace

GrowingHistogram::GrowingHistogram(double step)
    : m_step(step)
    , m_onLattice(true)
{
}

double GrowingHistogram::binOf(double steps) const
{
    return std::floor(std::ldexp(steps, -m_exponent));
}

void GrowingHistogram::cover(Range extent, int exponent)
{
    const GrowingHistogram before = *this;
    if (m_extent) {
        extent = {std::min(extent.low, m_extent->low), std::max(extent.high, m_extent->high)};
        exponent = std::max(exponent, m_exponent);
    }
    m_extent = extent;
    m_exponent = exponent;
    // Bins much narrower than their distance from zero could not be told apart in float.
    constexpr double farthestBin = 1 << 14;
    while (binOf(extent.high) - binOf(extent.low) >= binCount
           || binOf(std::max(-extent.low, extent.high)) > farthestBin)
        ++m_exponent;
    m_firstBin = binOf(extent.low);

    m_counts.fill(0);
    for (int at = 0; before.m_extent && at < binCount; ++at) {
        const double bin = binOf(std::ldexp(before.m_firstBin + at, before.m_exponent)) - m_firstBin;
        m_counts[static_cast<size_t>(std::clamp(bin, 0.0, binCount - 1.0))] += before.m_counts[at];
    }
}

Range GrowingHistogram::add(std::span<const float> values)
{
    const Extremes extremes = extremesOf(values);
    const Range extent{extremes.low, extremes.high};
    if (extent.low > extent.high)
        return {};
    constexpr int narrowestExponent = -60;
    const double shift = m_onLattice ? 0.5 : 0;
    cover({extent.low / m_step + shift, extent.high / m_step + shift}, m_onLattice ? 0 : narrowestExponent);

    const auto factor = static_cast<float>(std::ldexp(1 / m_step, -m_exponent));
    const auto offset = static_cast<float>(std::ldexp(shift, -m_exponent) - m_firstBin);
    // Neighbouring values often share a bin; taking turns keeps each increment from waiting for the last.
    constexpr size_t lanes = 4;
    std::array<std::array<std::int64_t, binCount + 1>, lanes> counts{};
    std::array<std::int32_t, binningBlock> bins{};
    for (size_t first = 0; first < values.size(); first += binningBlock) {
        const size_t length = std::min(binningBlock, values.size() - first);
        findBins(&values[first], length, factor, offset, bins.data());
        const size_t padded = (length + lanes - 1) / lanes * lanes;
        std::fill(bins.begin() + length, bins.begin() + padded, binCount);
        for (size_t at = 0; at < padded; at += lanes) {
            ++counts[0][bins[at]];
            ++counts[1][bins[at + 1]];
            ++counts[2][bins[at + 2]];
            ++counts[3][bins[at + 3]];
        }
    }
    for (int at = 0; at < binCount; ++at)
        m_counts[at] += counts[0][at] + counts[1][at] + counts[2][at] + counts[3][at];
    return extent;
}

void GrowingHistogram::merge(const GrowingHistogram& other)
{
    if (!other.m_extent)
        return;
    cover(*other.m_extent, other.m_exponent);
    GrowingHistogram widened = other;
    widened.cover(*m_extent, m_exponent);
    for (int at = 0; at < binCount; ++at)
        m_counts[at] += widened.m_counts[at];
}

BinnedCounts GrowingHistogram::counts() const
{
    if (!m_extent)
        return {};
    const auto used = static_cast<int>(binOf(m_extent->high) - m_firstBin) + 1;
    const auto edge = [&](double bin) { return (std::ldexp(bin, m_exponent) - (m_onLattice ? 0.5 : 0)) * m_step; };
    BinnedCounts binned{edge(m_firstBin), edge(m_firstBin + used), {m_counts.begin(), m_counts.begin() + used}};
    // Rounding in float may have put the greatest value one bin further.
    for (int at = used; at < binCount; ++at)
        binned.counts.back() += m_counts[at];
    return binned;
}

std::pair<BinnedCounts, BinnedCounts> GrowingHistogram::aligned(GrowingHistogram first, GrowingHistogram second)
{
    if (second.m_extent)
        first.cover(*second.m_extent, second.m_exponent);
    if (first.m_extent)
        second.cover(*first.m_extent, first.m_exponent);
    return {first.counts(), second.counts()};
}

} // namespace ql
