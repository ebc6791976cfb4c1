#include "core/model/tensor_summary.h"

#include "core/base/simd.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ql {
namespace {

constexpr std::int64_t summaryBins = 128;
constexpr std::int64_t maxChannelRuns = 1024;
constexpr float noValue = std::numeric_limits<float>::quiet_NaN();

/// Calls `visit(first, values)` for one block after another: of floats, or of doubles where floats would round.
template <typename Visit> void forEachBlock(const Tensor& tensor, const Progress& progress, const Visit& visit)
{
    constexpr std::int64_t blockSize = 1 << 18;
    if (tensor.isNull() || tensor.type() == DataType::String)
        return;
    const bool isWide = tensor.type() != DataType::Float && bitsPerElement(tensor.type()) > 16;
    std::vector<float> block;
    for (std::int64_t first = 0; first < tensor.size(); first += blockSize) {
        progress.report(static_cast<double>(first) / static_cast<double>(tensor.size()));
        const std::int64_t length = std::min(blockSize, tensor.size() - first);
        if (isWide) {
            const Tensor wide = tensor.reshaped({tensor.size()}).rows(first, length).castTo(DataType::Double);
            visit(first, wide.values<double>());
        } else {
            block.resize(static_cast<size_t>(length));
            tensor.readFloats(first, block);
            visit(first, std::span<const float>(block));
        }
        if (first / blockSize % 64 == 63)
            tensor.storage()->releasePages();
    }
}

template <typename Real> inline void widenExtent(const Real* values, size_t length, ValueExtent& extent)
{
    constexpr Real infinity = std::numeric_limits<Real>::infinity();
    Real low = infinity;
    Real high = -infinity;
    double sum = 0;
    std::int32_t finite = 0;
    std::int32_t zeros = 0;
    std::int32_t above = 0;
    std::int32_t below = 0;
#pragma omp simd reduction(min : low) reduction(max : high) reduction(+ : sum, finite, zeros, above, below)
    for (size_t at = 0; at < length; ++at) {
        const Real value = values[at];
        const bool isFinite = std::abs(value) < infinity;
        low = value < low && isFinite ? value : low;
        high = value > high && isFinite ? value : high;
        sum += isFinite ? value : 0;
        finite += static_cast<int>(isFinite);
        zeros += static_cast<int>(value == 0);
        above += static_cast<int>(value == infinity);
        below += static_cast<int>(value == -infinity);
    }
    if (finite > 0) {
        extent.lowest = extent.finite == 0 ? low : std::min<double>(extent.lowest, low);
        extent.highest = extent.finite == 0 ? high : std::max<double>(extent.highest, high);
    }
    extent.sum += sum;
    extent.finite += finite;
    extent.zeros += zeros;
    extent.nans += static_cast<std::int64_t>(length) - finite - above - below;
    extent.positiveInfinities += above;
    extent.negativeInfinities += below;
}

QL_VECTORISED void addToExtent(std::span<const float> values, ValueExtent& extent)
{
    widenExtent(values.data(), values.size(), extent);
}

void addToExtent(std::span<const double> values, ValueExtent& extent)
{
    widenExtent(values.data(), values.size(), extent);
}

void measureExtremes(const Tensor& tensor, int axis, TensorSummary& summary, const Progress& progress)
{
    const Shape& shape = tensor.shape();
    const std::int64_t channels = shape[axis];
    const std::int64_t stride = elementCount({shape.begin() + axis + 1, shape.end()});
    summary.channelsPerRun = (channels + maxChannelRuns - 1) / maxChannelRuns;
    summary.channelLows.assign((channels + summary.channelsPerRun - 1) / summary.channelsPerRun, noValue);
    summary.channelHighs = summary.channelLows;

    forEachBlock(tensor, progress, [&](std::int64_t first, auto values) {
        addToExtent(values, summary);
        while (!values.empty()) {
            const auto length = std::min(values.size(), static_cast<size_t>(stride - first % stride));
            const std::int64_t run = first / stride % channels / summary.channelsPerRun;
            float& low = summary.channelLows[run];
            float& high = summary.channelHighs[run];
            for (const auto number : values.first(length)) {
                // Written so that the first value replaces the NaN.
                if (const auto value = static_cast<float>(number); std::isfinite(value)) {
                    low = low < value ? low : value;
                    high = high > value ? high : value;
                }
            }
            first += static_cast<std::int64_t>(length);
            values = values.subspan(length);
        }
    });
}

void measureSpread(const Tensor& tensor, TensorSummary& summary, const Progress& progress)
{
    // The width of a range of doubles could overflow, so the outer bins take those beyond a float's.
    constexpr double widest = std::numeric_limits<float>::max();
    const double low = std::clamp(summary.lowest, -widest, widest);
    const double high = std::clamp(summary.highest, -widest, widest);
    const bool binForEach = high == low || (!isFloating(tensor.type()) && high - low < 2 * summaryBins);
    summary.histogram.assign(binForEach ? static_cast<size_t>(high - low) + 1 : summaryBins, 0);
    const double margin = binForEach ? std::max(0.5, std::abs(low) * 1e-9) : 0;
    summary.histogramLow = low - margin;
    summary.histogramHigh = high + margin;

    const auto bins = static_cast<double>(summary.histogram.size());
    const double binsPerUnit = bins / (summary.histogramHigh - summary.histogramLow);
    const double mean = summary.mean();
    double squares = 0;
    forEachBlock(tensor, progress, [&](std::int64_t, auto values) {
        for (const double value : values) {
            if (!std::isfinite(value))
                continue;
            const double bin = (value - summary.histogramLow) * binsPerUnit;
            ++summary.histogram[bin > 0 ? static_cast<size_t>(std::min(bin, bins - 1)) : 0];
            squares += (value - mean) * (value - mean);
        }
    });
    summary.deviation = std::sqrt(squares / static_cast<double>(summary.finite));
}

} // namespace

ValueExtent measureExtent(const Tensor& tensor, const Progress& progress)
{
    ValueExtent extent;
    forEachBlock(withComplexAsPairs(tensor), progress, [&](std::int64_t, auto values) { addToExtent(values, extent); });
    return extent;
}

TensorSummary summarizeTensor(const Tensor& tensor, int channelAxis, const Progress& progress)
{
    const Tensor real = withComplexAsPairs(tensor);
    const bool hasChannels = channelAxis >= 0 && channelAxis < real.rank() && real.size() > 0;
    TensorSummary summary{hasChannels ? ValueExtent() : measureExtent(real, progress.part(0, 0.5))};
    if (hasChannels)
        measureExtremes(real, channelAxis, summary, progress.part(0, 0.5));
    if (summary.finite > 0)
        measureSpread(real, summary, progress.part(0.5, 1));
    return summary;
}

Tensor withComplexAsPairs(const Tensor& tensor)
{
    if (tensor.type() != DataType::Complex64 && tensor.type() != DataType::Complex128)
        return tensor;
    Shape shape = tensor.shape();
    shape.push_back(2);
    return {tensor.type() == DataType::Complex64 ? DataType::Float : DataType::Double, shape, tensor.storage()};
}

} // namespace ql
