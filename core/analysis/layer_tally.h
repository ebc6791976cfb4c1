#pragma once

#include "core/analysis/growing_histogram.h"
#include "core/parity/channel_sums.h"

namespace ql {

/// The running statistics of one value in both models. Their size does not depend on the number of samples.
class LayerTally {
public:
    explicit LayerTally(const std::optional<ValueEncoding>& encoding = {});

    void add(std::span<const float> reference, std::span<const float> quantized, AxisSplit channels);
    /// `alone` is what the float layer makes of the quantized layer's own input.
    void addOwn(std::span<const float> alone, std::span<const float> quantized);
    /// Keeps `count` pairs, chosen by `seed`, and the pair with the largest float value, where clipping shows.
    void addScatter(std::span<const float> reference, std::span<const float> quantized, size_t count, size_t seed);
    void merge(const LayerTally& later);

    /// Fills in the figures and the distributions.
    void finish(LayerFigures& layer) const;

private:
    std::optional<ValueEncoding> m_encoding;
    ErrorSums m_accumulated;
    ErrorSums m_own;
    std::int64_t m_clipped = 0;
    ChannelSums m_channels;
    GrowingHistogram m_floatValues;
    GrowingHistogram m_quantizedValues;
    GrowingHistogram m_errors;
    std::vector<ScatterPoint> m_scatter;
    float m_peak = 0;
};

/// How many entries the per-channel figures of a layer or a weight have at most.
inline constexpr size_t keptLayerChannels = 64;

} // namespace ql
