#include "core/analysis/layer_tally.h"

#include "core/base/simd.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace ql {
namespace {

QL_VECTORISED std::int32_t countOutside(const float* values, size_t length, float low, float high)
{
    std::int32_t count = 0;
#pragma omp simd reduction(+ : count)
    for (size_t at = 0; at < length; ++at)
        count += static_cast<int>(values[at] < low) + static_cast<int>(values[at] > high);
    return count;
}

QL_VECTORISED void subtractValues(const float* from, const float* subtrahend, size_t length, float* into)
{
#pragma omp simd
    for (size_t at = 0; at < length; ++at)
        into[at] = from[at] - subtrahend[at];
}

} // namespace

LayerTally::LayerTally(const std::optional<ValueEncoding>& encoding)
    : m_encoding(encoding)
    , m_floatValues(encoding ? GrowingHistogram(encoding->scale) : GrowingHistogram())
    , m_quantizedValues(m_floatValues)
{
}

void LayerTally::add(std::span<const float> reference, std::span<const float> quantized, AxisSplit channels)
{
    m_channels.add(reference, quantized, channels);

    // A piece stays in the cache through all of these passes.
    constexpr size_t pieceLength = 1 << 15;
    std::vector<float> errors(std::min(pieceLength, reference.size()));
    for (size_t first = 0; first < reference.size(); first += pieceLength) {
        const size_t length = std::min(pieceLength, reference.size() - first);
        const std::span expected = reference.subspan(first, length);
        const std::span actual = quantized.subspan(first, length);
        m_accumulated.add(expected, actual);
        const Range extent = m_floatValues.add(expected);
        if (const double peak = -extent.low > extent.high ? extent.low : extent.high; std::abs(peak) > std::abs(m_peak))
            m_peak = static_cast<float>(peak);
        m_quantizedValues.add(actual);
        subtractValues(actual.data(), expected.data(), length, errors.data());
        m_errors.add(std::span(errors).first(length));
        if (m_encoding) {
            const double halfStep = m_encoding->scale / 2;
            m_clipped += countOutside(expected.data(), length, static_cast<float>(m_encoding->range.low - halfStep),
                                      static_cast<float>(m_encoding->range.high + halfStep));
        }
    }
}

void LayerTally::addOwn(std::span<const float> alone, std::span<const float> quantized)
{
    m_own.add(alone, quantized);
}

void LayerTally::addScatter(std::span<const float> reference, std::span<const float> quantized, size_t count,
                            size_t seed)
{
    const auto keep = [&](size_t at) {
        if (at < reference.size() && std::isfinite(reference[at]) && std::isfinite(quantized[at]))
            m_scatter.push_back({reference[at], quantized[at]});
    };
    std::mt19937_64 random(seed);
    for (size_t point = 0; point < std::min(count, reference.size()); ++point)
        keep(count >= reference.size() ? point : random() % reference.size());
    if (count > 0 && count < reference.size())
        keep(std::ranges::find(reference, m_peak) - reference.begin());
}

void LayerTally::merge(const LayerTally& later)
{
    m_accumulated.merge(later.m_accumulated);
    m_own.merge(later.m_own);
    m_clipped += later.m_clipped;
    m_channels.merge(later.m_channels);
    m_floatValues.merge(later.m_floatValues);
    m_quantizedValues.merge(later.m_quantizedValues);
    m_errors.merge(later.m_errors);
    m_scatter.insert(m_scatter.end(), later.m_scatter.begin(), later.m_scatter.end());
}

void LayerTally::finish(LayerFigures& layer) const
{
    layer.accumulated = m_accumulated.figures();
    if (m_own.count + m_own.nonFinite > 0)
        layer.own = m_own.figures();
    layer.encoding = m_encoding;
    if (const std::int64_t values = m_accumulated.count + m_accumulated.nonFinite; values > 0)
        layer.clippedShare = static_cast<double>(m_clipped) / static_cast<double>(values);
    std::tie(layer.floatValues, layer.quantizedValues) = GrowingHistogram::aligned(m_floatValues, m_quantizedValues);
    layer.errors = m_errors.counts();
    layer.scatter = m_scatter;
    layer.channels = m_channels.figures(keptLayerChannels);
}

} // namespace ql
