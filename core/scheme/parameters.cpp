#include "core/scheme/parameters.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ql {
namespace {

/// The product of two scales, which is a bias's scale, must still be a normal float.
constexpr double smallestUsableScale = 1e-18;

float boundedScale(double scale, const QuantSpec& spec)
{
    const double largest = spec.largestScale.value_or(std::numeric_limits<float>::max());
    const double smallest = std::max(spec.smallestScale, smallestUsableScale);
    const auto bounded = static_cast<float>(std::max(std::min(std::isnan(scale) ? 1.0 : scale, largest), smallest));
    return bounded < smallest ? std::nextafter(bounded, 1.0F) : bounded;
}

} // namespace

Affine affineFor(Range range, const QuantSpec& spec)
{
    if (spec.exactScale && spec.exactZeroPoint)
        return {*spec.exactScale, *spec.exactZeroPoint};

    const double below = std::max(-range.low, 0.0);
    const double above = std::max(range.high, 0.0);
    const auto [lowest, highest] = spec.range;
    if (spec.symmetric) {
        const std::int32_t zero = lowest < 0 ? 0 : (lowest + highest + 1) / 2;
        const double scale = std::max(below / std::max(zero - lowest, 1), above / std::max(highest - zero, 1));
        return {boundedScale(scale, spec), zero};
    }
    const float scale = boundedScale((below + above) / std::max(highest - lowest, 1), spec);
    const double zero = std::clamp<double>(lowest + std::nearbyint(below / scale), lowest, highest);
    return {scale, static_cast<std::int32_t>(zero)};
}

Range representableRange(Affine affine, const QuantSpec& spec)
{
    const double scale = affine.scale;
    return {scale * (spec.range.low - affine.zeroPoint), scale * (spec.range.high - affine.zeroPoint)};
}

Tensor dequantized(const QuantizedWeight& weight)
{
    const Shape& shape = weight.values.shape();
    std::vector<float> values = weight.values.toFloats();
    if (weight.blocks) {
        const std::int64_t length = shape[1 - weight.axis.value_or(0)];
        const std::int64_t size = weight.blocks->size;
        const std::int64_t count = (length + size - 1) / size;
        for (std::int64_t row = 0; row < shape[0]; ++row) {
            for (std::int64_t column = 0; column < shape[1]; ++column) {
                const std::int64_t block = weight.axis == 0 ? row * count + column / size : column * count + row / size;
                values[row * shape[1] + column] *= weight.channels[block].scale;
            }
        }
        return Tensor::from(shape, std::move(values));
    }

    size_t run = values.size();
    if (weight.axis)
        run = elementCount(Shape(shape.begin() + *weight.axis + 1, shape.end()));

    size_t channel = 0;
    for (size_t first = 0; first < values.size(); first += run) {
        const Affine affine = weight.channels[channel];
        for (size_t at = first; at < first + run; ++at)
            values[at] = (values[at] - static_cast<float>(affine.zeroPoint)) * affine.scale;
        channel = channel + 1 == weight.channels.size() ? 0 : channel + 1;
    }
    return Tensor::from(shape, std::move(values));
}

} // namespace ql
