#include "core/calibrate/statistics.h"

#include "core/base/simd.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ql {
namespace {

constexpr int binCount = StreamingHistogram::binCount;
constexpr int zeroSlot = binCount;
constexpr int skippedSlot = binCount + 1;
/// Neighbouring values often share a bin. Several tallies let those increments overlap.
constexpr int tallyCount = 4;
constexpr int tallySize = binCount + 2;

QL_VECTORISED void findSlots(const float* values, int count, float binsPerUnit, std::int32_t* places)
{
#pragma omp simd
    for (int at = 0; at < count; ++at) {
        const float value = values[at];
        float place = value * binsPerUnit + StreamingHistogram::zeroBin;
        place = place < binCount - 1 ? place : binCount - 1;
        place = value == 0 ? zeroSlot : place;
        place = std::abs(value) <= std::numeric_limits<float>::max() ? place : skippedSlot;
        places[at] = static_cast<std::int32_t>(place) + (at & (tallyCount - 1)) * tallySize;
    }
}

ChannelStatistics channelStatistics(const Tensor& value, int axis)
{
    axis += axis < 0 ? value.rank() : 0;
    if (axis < 0 || axis >= value.rank())
        return {.inconsistent = true};

    const std::span<const float> values = value.values<float>();
    const size_t channels = value.shape()[axis];
    const size_t run = elementCount(Shape(value.shape().begin() + axis + 1, value.shape().end()));
    ChannelStatistics found{std::vector<float>(channels, Extremes().low), std::vector<float>(channels, Extremes().high),
                            std::vector<double>(channels), std::vector<double>(channels),
                            static_cast<double>(values.size()) / static_cast<double>(channels)};
    for (size_t first = 0; first < values.size(); first += channels * run) {
        if (run == 1) {
            addRow(values.subspan(first, channels),
                   {found.low.data(), found.high.data(), found.sum.data(), found.squares.data()});
            continue;
        }
        for (size_t channel = 0; channel < channels; ++channel) {
            const std::span<const float> plane = values.subspan(first + channel * run, run);
            const Extremes extremes = extremesOf(plane);
            const Moments moments = momentsOf(plane);
            found.low[channel] = std::min(found.low[channel], extremes.low);
            found.high[channel] = std::max(found.high[channel], extremes.high);
            found.sum[channel] += moments.sum;
            found.squares[channel] += moments.squares;
        }
    }
    return found;
}

} // namespace

StreamingHistogram StreamingHistogram::of(std::span<const float> values, const Extremes& extremes)
{
    constexpr int narrowestExponent = -80;
    StreamingHistogram histogram;
    const float reach = std::max({-extremes.low, extremes.high, 0.0F});
    histogram.m_exponent = reach > 0 ? std::max(std::ilogb(reach) + 1, narrowestExponent) : narrowestExponent;
    const auto binsPerUnit = static_cast<float>(1 / histogram.binWidth());

    constexpr size_t chunk = 1024;
    std::array<std::int32_t, chunk> places{};
    std::vector<std::uint64_t> tallies(static_cast<size_t>(tallyCount) * tallySize);
    for (size_t first = 0; first < values.size(); first += chunk) {
        const int count = static_cast<int>(std::min(chunk, values.size() - first));
        findSlots(values.data() + first, count, binsPerUnit, places.data());
        for (int at = 0; at < count; ++at)
            ++tallies[places[at]];
    }

    histogram.m_counts.resize(binCount);
    for (size_t first = 0; first < tallies.size(); first += tallySize) {
        for (int bin = 0; bin < binCount; ++bin)
            histogram.m_counts[bin] += tallies[first + bin];
        histogram.m_zeros += tallies[first + zeroSlot];
    }
    return histogram;
}

double StreamingHistogram::binWidth() const
{
    return std::ldexp(1.0, m_exponent) / zeroBin;
}

void StreamingHistogram::merge(const StreamingHistogram& other)
{
    if (other.isEmpty())
        return;
    if (isEmpty()) {
        *this = other;
        return;
    }
    if (other.m_exponent > m_exponent) {
        const std::vector<std::uint64_t> narrow = std::exchange(m_counts, std::vector<std::uint64_t>(binCount));
        addCoarsened(narrow, other.m_exponent - m_exponent);
        m_exponent = other.m_exponent;
    }
    addCoarsened(other.m_counts, m_exponent - other.m_exponent);
    m_zeros += other.m_zeros;
}

void StreamingHistogram::addCoarsened(const std::vector<std::uint64_t>& counts, int halvings)
{
    const int shift = std::min(halvings, 30);
    for (int bin = 0; bin < binCount; ++bin)
        m_counts[((bin - zeroBin) >> shift) + zeroBin] += counts[bin];
}

void ChannelStatistics::merge(const ChannelStatistics& other)
{
    if (low.empty() && !inconsistent) {
        *this = other;
        return;
    }
    inconsistent = inconsistent || other.inconsistent || other.low.size() != low.size();
    for (size_t channel = 0; channel < size(); ++channel) {
        low[channel] = std::min(low[channel], other.low[channel]);
        high[channel] = std::max(high[channel], other.high[channel]);
        sum[channel] += other.sum[channel];
        squares[channel] += other.squares[channel];
    }
    count += other.count;
}

ValueStatistics ValueStatistics::of(const Tensor& value, const Observation& observation, size_t sample)
{
    ValueStatistics found;
    if (value.isNull() || value.size() == 0)
        return found;
    const Tensor floats = value.castTo(DataType::Float);
    const std::span<const float> values = floats.values<float>();
    found.extremes = extremesOf(values);
    found.count = values.size() - found.extremes.nonFinite;
    if (found.extremes.nonFinite > 0)
        found.firstNonFiniteSample = sample;
    found.squaredFeedRanges = std::pow(std::max(found.range().high, 0.0) - std::min(found.range().low, 0.0), 2);
    found.feeds = 1;
    if (observation.histogram)
        found.histogram = StreamingHistogram::of(values, found.extremes);
    if (observation.channelAxis)
        found.channels = channelStatistics(floats, *observation.channelAxis);
    return found;
}

void ValueStatistics::merge(const ValueStatistics& later)
{
    if (later.feeds == 0)
        return;
    extremes.include(later.extremes);
    count += later.count;
    if (!firstNonFiniteSample)
        firstNonFiniteSample = later.firstNonFiniteSample;
    squaredFeedRanges += later.squaredFeedRanges;
    feeds += later.feeds;
    histogram.merge(later.histogram);
    channels.merge(later.channels);
}

Range ValueStatistics::range() const
{
    return count == 0 ? Range() : Range{extremes.low, extremes.high};
}

} // namespace ql
