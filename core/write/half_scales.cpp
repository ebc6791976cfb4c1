#include "core/write/half_scales.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

constexpr float smallestNormalHalf = 0x1p-14F;
/// The distance between the float16 values below that.
constexpr float finestHalfStep = 0x1p-24F;

float roundedUpIfSubnormal(float scale)
{
    return scale < smallestNormalHalf ? std::max(std::ceil(scale / finestHalfStep), 1.F) * finestHalfStep : scale;
}

} // namespace

Tensor halfScales(const Tensor& scales)
{
    std::vector<float> values = scales.toFloats();
    std::ranges::transform(values, values.begin(), roundedUpIfSubnormal);
    return Tensor::from(scales.shape(), std::move(values)).castTo(DataType::Float16);
}

Tensor integersForHalfScales(const Tensor& integers, const Tensor& scales, std::int64_t axis)
{
    // A normal float16 is off by less than a sixteenth of a step at the largest integer.
    std::vector<float> factors = scales.toFloats();
    for (float& factor : factors)
        factor /= roundedUpIfSubnormal(factor);
    if (std::ranges::all_of(factors, [](float factor) { return factor == 1; }))
        return integers;

    const Shape& shape = integers.shape();
    const std::int64_t run =
        factors.size() == 1
            ? 1
            : elementCount({shape.begin() + (axis < 0 ? axis + integers.rank() : axis) + 1, shape.end()});
    const std::span<const std::int8_t> before = integers.values<std::int8_t>();
    std::vector<std::int8_t> after(before.size());
    for (size_t at = 0; at < after.size(); ++at)
        after[at] =
            static_cast<std::int8_t>(std::lrint(static_cast<float>(before[at]) * factors[at / run % factors.size()]));
    return Tensor::from(shape, std::move(after));
}

} // namespace ql
