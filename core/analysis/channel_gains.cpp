#include "core/analysis/channel_gains.h"

#include "core/base/lookup.h"
#include "core/parity/axis_split.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ql {
namespace {

constexpr float negligibleGainChange = 5e-3F;

template <typename Operation>
Tensor withChannelGains(const Tensor& tensor, const ChannelGains& gains, const Operation& operation)
{
    const AxisSplit split = splitAround(tensor.shape(), gains.axis);
    if (split.length != gains.values.size())
        return tensor;
    std::vector<float> values = tensor.toFloats();
    for (size_t run = 0; run < split.outer * split.length; ++run) {
        const float gain = gains.values[run % split.length];
        for (float& value : std::span(values).subspan(run * split.inner, split.inner))
            value = operation(value, gain);
    }
    return Tensor::from(tensor.shape(), std::move(values));
}

/// Over the pairs whose second value lies inside `trusted`. Zeros say nothing of a gain.
void addGainSums(std::span<const float> reference, std::span<const float> other, AxisSplit split, Range trusted,
                 std::vector<GainSums>& channels)
{
    for (size_t run = 0; run < split.outer * split.length; ++run) {
        GainSums& sums = channels[run % split.length];
        for (size_t at = run * split.inner; at < (run + 1) * split.inner; ++at) {
            if (reference[at] != 0 && std::isfinite(reference[at]) && other[at] > trusted.low
                && other[at] < trusted.high)
                sums.add(reference[at], other[at]);
        }
    }
}

constexpr Range allFiniteValues{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};

Range unclippedValuesOf(const ValueEncoding& encoding)
{
    const auto [low, high] = encoding.range;
    return {low < 0 ? low + encoding.scale / 2 : allFiniteValues.low, high - encoding.scale / 2};
}

std::vector<float> gainsOfSums(const std::vector<GainSums>& channels)
{
    std::vector<float> gains;
    for (const GainSums& sums : channels)
        gains.push_back(static_cast<float>(sums.gain()));
    return gains;
}

} // namespace

Tensor ChannelGains::appliedTo(const Tensor& tensor) const
{
    return withChannelGains(tensor, *this, std::multiplies());
}

Tensor ChannelGains::removedFrom(const Tensor& tensor) const
{
    return withChannelGains(tensor, *this, std::divides());
}

bool areNearlyTheSame(const GainsByTensor& first, const GainsByTensor& second)
{
    const auto isNear = [](float left, float right) { return std::abs(left / right - 1) < negligibleGainChange; };
    return first.size() == second.size() && std::ranges::all_of(first, [&](const auto& entry) {
               const ChannelGains* other = findIn(second, entry.first);
               return other && std::ranges::equal(entry.second.values, other->values, isNear);
           });
}

double GainSums::gain() const
{
    const double fitted = reference > 0 ? product / reference : 0;
    return fitted > 0 && std::isnormal(static_cast<float>(fitted)) ? fitted : 1;
}

double GainSums::errorAt(double gain) const
{
    return std::max(other - 2 * gain * product + gain * gain * reference, 0.0);
}

void GainFit::add(const Tensor& reference, const Tensor& other, std::optional<int> axis,
                  const std::optional<ValueEncoding>& encoding)
{
    const AxisSplit split = splitAround(reference.shape(), axis);
    if (m_channels.empty()) {
        m_axis = axis;
        m_channels.resize(split.length);
    }
    if (split.length == m_channels.size()) {
        addGainSums(reference.values<float>(), other.values<float>(), split,
                    encoding ? unclippedValuesOf(*encoding) : allFiniteValues, m_channels);
    }
}

std::optional<ChannelGains> GainFit::rescaling() const
{
    // Gains within a hundredth of 1 are no rescaling, however well they fit.
    constexpr double leastErrorShare = 1e-4;
    double signal = 0;
    double plainError = 0;
    double fittedError = 0;
    for (const GainSums& sums : m_channels) {
        // A gain fits one value exactly, and any few a little.
        if (sums.count < 2)
            continue;
        signal += sums.reference;
        plainError += sums.errorAt(1);
        fittedError +=
            sums.errorAt(sums.gain()) * static_cast<double>(sums.count) / static_cast<double>(sums.count - 1);
    }
    if (plainError <= leastErrorShare * signal || plainError < 2 * fittedError)
        return std::nullopt;
    return ChannelGains{m_axis, gainsOfSums(m_channels)};
}

std::vector<float> exactGainsBetween(const Tensor& original, const Tensor& rescaled, std::optional<int> axis)
{
    if (!holdsNumbers(original) || !holdsNumbers(rescaled) || original.shape() != rescaled.shape() || !axis
        || *axis >= original.rank())
        return {};
    const AxisSplit split = splitAround(original.shape(), axis);
    std::vector<GainSums> channels(split.length);
    addGainSums(original.toFloats(), rescaled.toFloats(), split, allFiniteValues, channels);
    std::vector<float> gains = gainsOfSums(channels);
    const bool changed =
        std::ranges::any_of(gains, [](float gain) { return std::abs(gain - 1) > negligibleGainChange; });
    return changed ? gains : std::vector<float>();
}

} // namespace ql
