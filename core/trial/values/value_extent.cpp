#include "core/trial/values/value_extent.h"

#include "core/base/simd.h"

#include <algorithm>
#include <limits>

namespace ql {
namespace {

template <typename Real> inline void widenExtent(const Real* values, size_t length, ValueExtent& extent)
{
    constexpr Real infinity = std::numeric_limits<Real>::infinity();
    Real low = infinity;
    Real high = -infinity;
    std::int32_t finite = 0;
    std::int32_t above = 0;
    std::int32_t below = 0;
#pragma omp simd reduction(min : low) reduction(max : high) reduction(+ : finite, above, below)
    for (size_t at = 0; at < length; ++at) {
        const Real value = values[at];
        low = value < low && value > -infinity ? value : low;
        high = value > high && value < infinity ? value : high;
        finite += static_cast<int>(value > -infinity && value < infinity);
        above += static_cast<int>(value == infinity);
        below += static_cast<int>(value == -infinity);
    }
    if (finite > 0) {
        const bool isFirst = extent.count == extent.nonFinite();
        extent.lowest = isFirst ? low : std::min<double>(extent.lowest, low);
        extent.highest = isFirst ? high : std::max<double>(extent.highest, high);
    }
    extent.count += static_cast<std::int64_t>(length);
    extent.nans += static_cast<std::int64_t>(length) - finite - above - below;
    extent.positiveInfinities += above;
    extent.negativeInfinities += below;
}

QL_VECTORISED void widenExtentByFloats(const float* values, size_t length, ValueExtent& extent)
{
    widenExtent(values, length, extent);
}

} // namespace

ValueExtent measureExtent(const Tensor& tensor)
{
    constexpr std::int64_t blockSize = 1 << 14;
    ValueExtent extent;
    std::vector<float> block;
    for (std::int64_t first = 0; isFloating(tensor.type()) && first < tensor.size(); first += blockSize) {
        const auto length = static_cast<size_t>(std::min(blockSize, tensor.size() - first));
        // A double may be finite and yet too large for a float.
        if (tensor.type() == DataType::Double) {
            widenExtent(tensor.values<double>().data() + first, length, extent);
            continue;
        }
        block.resize(length);
        tensor.readFloats(first, block);
        widenExtentByFloats(block.data(), length, extent);
    }
    return extent;
}

} // namespace ql
