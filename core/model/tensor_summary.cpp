#include "core/model/tensor_summary.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ql {
namespace {

constexpr std::int64_t summaryBins = 128;
constexpr std::int64_t maxChannelRuns = 1024;
constexpr float noValue = std::numeric_limits<float>::quiet_NaN();

/// Calls `visit(first, values)` for one block after another.
template <typename Visit> void forEachBlock(const Tensor& tensor, const Progress& progress, const Visit& visit)
{
    constexpr std::int64_t blockSize = 1 << 18;
    std::vector<float> block;
    for (std::int64_t first = 0; first < tensor.size(); first += blockSize) {
        progress.report(static_cast<double>(first) / static_cast<double>(tensor.size()));
        block.resize(static_cast<size_t>(std::min(blockSize, tensor.size() - first)));
        tensor.readFloats(first, block);
        visit(first, block);
        if (first / blockSize % 64 == 63)
            tensor.storage()->releasePages();
    }
}

void measureExtremes(const Tensor& tensor, int axis, TensorSummary& summary, const Progress& progress)
{
    const Shape& shape = tensor.shape();
    const bool hasAxis = axis >= 0 && axis < tensor.rank();
    const std::int64_t channels = hasAxis ? shape[axis] : 1;
    const std::int64_t stride = hasAxis ? elementCount({shape.begin() + axis + 1, shape.end()}) : tensor.size();
    summary.channelsPerRun = (channels + maxChannelRuns - 1) / maxChannelRuns;
    summary.channelLows.assign((channels + summary.channelsPerRun - 1) / summary.channelsPerRun, noValue);
    summary.channelHighs = summary.channelLows;

    double sum = 0;
    forEachBlock(tensor, progress, [&](std::int64_t first, std::span<const float> values) {
        while (!values.empty()) {
            const auto length = std::min(values.size(), static_cast<size_t>(stride - first % stride));
            const std::int64_t run = first / stride % channels / summary.channelsPerRun;
            float& low = summary.channelLows[run];
            float& high = summary.channelHighs[run];
            for (const float value : values.first(length)) {
                if (!std::isfinite(value))
                    continue;
                // Written so that the first value replaces the NaN.
                low = low < value ? low : value;
                high = high > value ? high : value;
                sum += value;
                ++summary.finite;
                summary.zeros += value == 0 ? 1 : 0;
            }
            first += static_cast<std::int64_t>(length);
            values = values.subspan(length);
        }
    });
    summary.nonFinite = tensor.size() - summary.finite;
    summary.mean = sum / static_cast<double>(summary.finite);
    summary.lowest = summary.highest = noValue;
    for (size_t run = 0; run < summary.channelLows.size(); ++run) {
        summary.lowest = std::fmin(summary.lowest, summary.channelLows[run]);
        summary.highest = std::fmax(summary.highest, summary.channelHighs[run]);
    }
}

void measureSpread(const Tensor& tensor, TensorSummary& summary, const Progress& progress)
{
    const double width = summary.highest - summary.lowest;
    const bool binForEach = width == 0 || (!isFloating(tensor.type()) && width < 2 * summaryBins);
    summary.histogram.assign(binForEach ? static_cast<size_t>(width) + 1 : summaryBins, 0);
    const double margin = binForEach ? std::max(0.5, std::abs(summary.lowest) * 1e-9) : 0;
    summary.histogramLow = summary.lowest - margin;
    summary.histogramHigh = summary.highest + margin;

    const double binsPerUnit =
        static_cast<double>(summary.histogram.size()) / (summary.histogramHigh - summary.histogramLow);
    double squares = 0;
    forEachBlock(tensor, progress, [&](std::int64_t, std::span<const float> values) {
        for (const float value : values) {
            if (!std::isfinite(value))
                continue;
            const auto bin = static_cast<size_t>((value - summary.histogramLow) * binsPerUnit);
            ++summary.histogram[std::min(bin, summary.histogram.size() - 1)];
            squares += (value - summary.mean) * (value - summary.mean);
        }
    });
    summary.deviation = std::sqrt(squares / static_cast<double>(summary.finite));
}

} // namespace

TensorSummary summarizeTensor(const Tensor& tensor, int channelAxis, const Progress& progress)
{
    TensorSummary summary;
    if (tensor.size() == 0)
        return summary;
    const Tensor real = withComplexAsPairs(tensor);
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
