#pragma once

#include "core/analysis/analysis.h"

#include <unordered_map>

/// A model may hold a layer's channels on another scale, and make up for that in the next layer.
namespace ql {

/// What each channel of a value is multiplied by in the other model. Without an axis there is one.
struct ChannelGains {
    std::optional<int> axis;
    std::vector<float> values;

    /// Both give floats, and leave a tensor with other channels as it is.
    Tensor appliedTo(const Tensor& tensor) const;
    Tensor removedFrom(const Tensor& tensor) const;
};

/// By the float model's name.
using GainsByTensor = std::unordered_map<std::string, ChannelGains>;

bool areNearlyTheSame(const GainsByTensor& first, const GainsByTensor& second);

/// The sums for the least squares of other = gain × reference.
struct GainSums {
    std::int64_t count = 0;
    double reference = 0;
    double product = 0;
    double other = 0;

    void add(double expected, double actual)
    {
        ++count;
        reference += expected * expected;
        product += expected * actual;
        other += actual * actual;
    }
    /// 1 where the values give no positive one: a channel that was rounded away has not been rescaled.
    double gain() const;
    double errorAt(double gain) const;
};

/// Tells rescaling from rounding, over the feeds that it is given.
class GainFit {
public:
    /// Both are floats of one shape. What `encoding` has clipped is left out, since clipping looks like a gain.
    void add(const Tensor& reference, const Tensor& other, std::optional<int> axis,
             const std::optional<ValueEncoding>& encoding);
    /// Absent unless gains account for much of the difference.
    std::optional<ChannelGains> rescaling() const;

private:
    std::optional<int> m_axis;
    std::vector<GainSums> m_channels;
};

/// Between two float values that differ in nothing else. Empty where every gain is 1.
std::vector<float> exactGainsBetween(const Tensor& original, const Tensor& rescaled, std::optional<int> axis);

} // namespace ql
