#include "core/parity/channel_sums.h"

#include "core/base/simd.h"
#include "core/scheme/reductions.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ql {
namespace {

constexpr float largestFloat = std::numeric_limits<float>::max();
constexpr float floatInfinity = std::numeric_limits<float>::infinity();

/// Adds a run of values that all belong to one channel.
QL_VECTORISED void addChannelRun(const float* reference, const float* other, size_t length, ChannelSums::Columns& sums,
                                 size_t channel)
{
    float low = sums.low[channel];
    float high = sums.high[channel];
    float otherLow = sums.otherLow[channel];
    float otherHigh = sums.otherHigh[channel];
    float signal = 0;
    float noise = 0;
#pragma omp simd reduction(min : low, otherLow) reduction(max : high, otherHigh) reduction(+ : signal, noise)
    for (size_t at = 0; at < length; ++at) {
        const float expected = reference[at];
        const float actual = other[at];
        const float error = actual - expected;
        const bool finite = std::abs(error) <= largestFloat;
        const float forLow = finite ? expected : floatInfinity;
        const float forHigh = finite ? expected : -floatInfinity;
        const float forOtherLow = finite ? actual : floatInfinity;
        const float forOtherHigh = finite ? actual : -floatInfinity;
        low = forLow < low ? forLow : low;
        high = forHigh > high ? forHigh : high;
        otherLow = forOtherLow < otherLow ? forOtherLow : otherLow;
        otherHigh = forOtherHigh > otherHigh ? forOtherHigh : otherHigh;
        signal += finite ? expected * expected : 0.0F;
        noise += finite ? error * error : 0.0F;
    }
    sums.low[channel] = low;
    sums.high[channel] = high;
    sums.otherLow[channel] = otherLow;
    sums.otherHigh[channel] = otherHigh;
    sums.signal[channel] += signal;
    sums.noise[channel] += noise;
}

/// Adds one value to each of some neighbouring channels.
QL_VECTORISED void addChannelRow(const float* reference, const float* other, size_t channels,
                                 ChannelSums::Columns& sums, size_t first)
{
    float* low = &sums.low[first];
    float* high = &sums.high[first];
    float* otherLow = &sums.otherLow[first];
    float* otherHigh = &sums.otherHigh[first];
    double* signal = &sums.signal[first];
    double* noise = &sums.noise[first];
#pragma omp simd
    for (size_t at = 0; at < channels; ++at) {
        const float expected = reference[at];
        const float actual = other[at];
        const float error = actual - expected;
        const bool finite = std::abs(error) <= largestFloat;
        low[at] = std::min(+low[at], finite ? expected : +floatInfinity);
        high[at] = std::max(+high[at], finite ? expected : -floatInfinity);
        otherLow[at] = std::min(+otherLow[at], finite ? actual : +floatInfinity);
        otherHigh[at] = std::max(+otherHigh[at], finite ? actual : -floatInfinity);
        signal[at] += finite ? expected * expected : 0.0F;
        noise[at] += finite ? error * error : 0.0F;
    }
}

Range joinedRange(const std::vector<float>& lows, const std::vector<float>& highs, size_t first, size_t count)
{
    const double low = extremesOf(std::span(lows).subspan(first, count)).low;
    const double high = extremesOf(std::span(highs).subspan(first, count)).high;
    return low <= high ? Range{low, high} : Range{};
}

} // namespace

bool ChannelSums::accepts(size_t channels)
{
    if (m_columns.low.empty() && !m_irregular) {
        const std::vector<float> lows(channels, floatInfinity);
        const std::vector<float> highs(channels, -floatInfinity);
        m_columns = {lows, highs, lows, highs, std::vector<double>(channels), std::vector<double>(channels)};
    }
    if (m_irregular || m_columns.low.size() != channels) {
        m_irregular = true;
        m_columns = {};
    }
    return !m_irregular;
}

void ChannelSums::add(std::span<const float> reference, std::span<const float> other, AxisSplit split, size_t first)
{
    if (reference.empty() || !accepts(split.length))
        return;
    m_values += reference.size();
    for (size_t at = 0; at < reference.size();) {
        const size_t channel = channelAt(split, first + at);
        const size_t left = split.inner == 1 ? split.length - channel : split.inner - (first + at) % split.inner;
        const size_t length = std::min(left, reference.size() - at);
        (split.inner == 1 ? addChannelRow : addChannelRun)(&reference[at], &other[at], length, m_columns, channel);
        at += length;
    }
}

void ChannelSums::merge(const ChannelSums& other)
{
    const Columns& from = other.m_columns;
    m_irregular = m_irregular || other.m_irregular;
    if ((from.low.empty() && !m_irregular) || !accepts(from.low.size()))
        return;
    m_values += other.m_values;
    for (size_t at = 0; at < from.low.size(); ++at) {
        m_columns.low[at] = std::min(m_columns.low[at], from.low[at]);
        m_columns.high[at] = std::max(m_columns.high[at], from.high[at]);
        m_columns.otherLow[at] = std::min(m_columns.otherLow[at], from.otherLow[at]);
        m_columns.otherHigh[at] = std::max(m_columns.otherHigh[at], from.otherHigh[at]);
        m_columns.signal[at] += from.signal[at];
        m_columns.noise[at] += from.noise[at];
    }
}

std::vector<ChannelFigures> ChannelSums::figures(size_t limit) const
{
    const size_t channels = m_columns.low.size();
    const size_t run = (channels + limit - 1) / limit;
    std::vector<ChannelFigures> figures;
    for (size_t first = 0; first < channels; first += run) {
        const size_t count = std::min(run, channels - first);
        // The worst of a run, since an average would hide the one channel that is looked for.
        double worst = exactSqnrDb;
        for (size_t at = first; at < first + count; ++at) {
            if (m_columns.signal[at] > 0 && std::isfinite(m_columns.signal[at] + m_columns.noise[at]))
                worst = std::min(worst, sqnrDb(m_columns.signal[at], m_columns.noise[at]));
        }
        figures.push_back({static_cast<int>(first), static_cast<int>(count),
                           joinedRange(m_columns.low, m_columns.high, first, count),
                           joinedRange(m_columns.otherLow, m_columns.otherHigh, first, count), worst});
    }
    return figures;
}

std::vector<int> ChannelSums::collapsed() const
{
    // A handful of values can land on one integer by chance.
    constexpr size_t fewestValues = 16;
    // Material is a twentieth of the whole output's span, or a tenth of a score's, whatever lies beside the score.
    constexpr double shareOfOutput = 0.05;
    constexpr double spanOfScore = 0.1;
    constexpr double shareOfOwnSize = 0.01;
    if (m_values < fewestValues * m_columns.low.size())
        return {};

    const Range whole = joinedRange(m_columns.low, m_columns.high, 0, m_columns.low.size());
    const double material = std::min(shareOfOutput * (whole.high - whole.low), spanOfScore);
    std::vector<int> channels;
    for (size_t at = 0; at < m_columns.low.size(); ++at) {
        const double span = static_cast<double>(m_columns.high[at]) - m_columns.low[at];
        const double size = std::max(std::abs(m_columns.low[at]), std::abs(m_columns.high[at]));
        if (span > material && span > shareOfOwnSize * size && m_columns.otherLow[at] == m_columns.otherHigh[at])
            channels.push_back(static_cast<int>(at));
    }
    return channels;
}

} // namespace ql
