#include "core/refine/layer_inputs.h"

#include "core/base/parallel.h"
#include "core/ops/operators.h"

#include <algorithm>
#include <random>

namespace ql {
namespace {

constexpr std::int64_t inPadding = -1;

/// Where a layer's sampled places read one input tensor: feature (channel, tap) of column c is at
/// channel × channelStride + offsets[tap][c].
struct ReadPattern {
    std::int64_t channelStride = 1;
    std::vector<std::vector<std::int64_t>> offsets;
    /// The same for the output, which has no taps.
    std::int64_t outputChannelStride = 1;
    std::int64_t outputSize = 0;
    std::vector<std::int64_t> outputOffsets;

    std::int64_t columns() const { return std::ssize(offsets.front()); }
};

/// One from each of `wanted` equal stretches, so that they are distinct and cover the whole.
std::vector<std::int64_t> choosePlaces(std::int64_t available, std::int64_t wanted, std::uint32_t seed)
{
    std::mt19937 random(seed);
    std::vector<std::int64_t> places(std::min(available, wanted));
    for (std::int64_t at = 0; at < std::ssize(places); ++at) {
        const std::int64_t first = at * available / std::ssize(places);
        const std::int64_t end = (at + 1) * available / std::ssize(places);
        places[at] = first + static_cast<std::int64_t>(random() % (end - first));
    }
    return places;
}

struct ConvAxis {
    std::int64_t input;
    std::int64_t kernel;
    std::int64_t stride;
    std::int64_t dilation;
    std::int64_t padding = 0;
    std::int64_t output = 0;
};

std::vector<ConvAxis> convAxes(const Node& conv, const Shape& input, const Shape& weight)
{
    const size_t count = input.size() - 2;
    const std::vector<std::int64_t> strides = conv.integers("strides", Shape(count, 1));
    const std::vector<std::int64_t> dilations = conv.integers("dilations", Shape(count, 1));
    const std::vector<std::int64_t> pads = conv.integers("pads", Shape(2 * count, 0));
    const std::string automatic = conv.string("auto_pad");

    std::vector<ConvAxis> axes;
    for (size_t at = 0; at < count; ++at) {
        ConvAxis axis{input[at + 2], weight[at + 2], strides.at(at), dilations.at(at), pads.at(at)};
        const std::int64_t reach = (axis.kernel - 1) * axis.dilation + 1;
        std::int64_t padded = pads.at(at) + pads.at(at + count);
        if (automatic.starts_with("SAME")) {
            padded = std::max<std::int64_t>((axis.input - 1) / axis.stride * axis.stride + reach - axis.input, 0);
            axis.padding = automatic == "SAME_UPPER" ? padded / 2 : padded - padded / 2;
        }
        axis.output = std::max<std::int64_t>((axis.input + padded - reach) / axis.stride + 1, 0);
        axes.push_back(axis);
    }
    return axes;
}

/// `pixel` and `tap` count row-major through the output and the kernel.
std::int64_t offsetInPlane(const std::vector<ConvAxis>& axes, std::int64_t pixel, std::int64_t tap)
{
    std::int64_t offset = 0;
    std::int64_t step = 1;
    for (auto axis = axes.rbegin(); axis != axes.rend(); ++axis) {
        const std::int64_t at =
            pixel % axis->output * axis->stride + tap % axis->kernel * axis->dilation - axis->padding;
        if (at < 0 || at >= axis->input)
            return inPadding;
        offset += at * step;
        step *= axis->input;
        pixel /= axis->output;
        tap /= axis->kernel;
    }
    return offset;
}

ReadPattern readPattern(const WeightSite& site, const Shape& input, std::int64_t wanted, std::uint32_t seed)
{
    const std::int64_t outputs = WeightRows(site).count();
    ReadPattern pattern;
    if (!hasTrait(site.node, op::Convolves)) {
        pattern.offsets.resize(1);
        const std::int64_t rows = elementCount(Shape(input.begin(), input.end() - 1));
        pattern.outputSize = rows * outputs;
        for (const std::int64_t row : choosePlaces(rows, wanted, seed)) {
            pattern.offsets[0].push_back(row * input.back());
            pattern.outputOffsets.push_back(row * outputs);
        }
        return pattern;
    }

    const std::vector<ConvAxis> axes = convAxes(*site.node, input, site.weight.shape());
    std::int64_t pixels = 1;
    std::int64_t taps = 1;
    for (const ConvAxis& axis : axes) {
        pixels *= axis.output;
        taps *= axis.kernel;
        pattern.channelStride *= axis.input;
    }
    pattern.offsets.resize(taps);
    pattern.outputChannelStride = pixels;
    pattern.outputSize = input[0] * outputs * pixels;
    for (const std::int64_t place : choosePlaces(input[0] * pixels, wanted, seed)) {
        pattern.outputOffsets.push_back(place / pixels * outputs * pixels + place % pixels);
        for (std::int64_t tap = 0; tap < taps; ++tap) {
            const std::int64_t offset = offsetInPlane(axes, place % pixels, tap);
            pattern.offsets[tap].push_back(
                offset == inPadding ? inPadding : place / pixels * input[1] * pattern.channelStride + offset);
        }
    }
    return pattern;
}

void gatherFeed(const InputPair& feed, const ReadPattern& pattern, std::int64_t firstColumn, LayerInputs& into)
{
    const float* exact = feed.exact.values<float>().data();
    const float* rounded = feed.rounded.values<float>().data();
    const auto taps = std::ssize(pattern.offsets);
    for (std::int64_t feature = 0; feature < into.rounded.rows(); ++feature) {
        const std::int64_t channel = feature / taps * pattern.channelStride;
        float* roundedRow = into.rounded.row(feature) + firstColumn;
        float* errorRow = into.error.row(feature) + firstColumn;
        for (const std::int64_t offset : pattern.offsets[feature % taps]) {
            if (offset != inPadding) {
                *roundedRow = rounded[channel + offset];
                *errorRow = exact[channel + offset] - *roundedRow;
            }
            ++roundedRow;
            ++errorRow;
        }
    }
    // With open sizes, the sum may broadcast.
    if (feed.shortcutError.isNull() || feed.shortcutError.size() != pattern.outputSize)
        return;
    for (std::int64_t channel = 0; channel < into.shortcutError.rows(); ++channel) {
        const float* error = feed.shortcutError.values<float>().data() + channel * pattern.outputChannelStride;
        std::ranges::transform(pattern.outputOffsets, into.shortcutError.row(channel) + firstColumn,
                               [&](std::int64_t offset) { return error[offset]; });
    }
}

} // namespace

bool canSampleInputs(const WeightSite& site)
{
    return site.plan->input == 1 && site.weight.size() > 0 && isPlainLayer(*site.node, site.weight);
}

LayerInputs sampleLayerInputs(const WeightSite& site, std::span<const InputPair> feeds, std::int64_t columns,
                              int threads, const Progress& progress)
{
    std::vector<ReadPattern> patterns;
    std::vector<std::int64_t> firstColumns{0};
    for (const InputPair& feed : feeds) {
        // Where the shapes depend on the values, the two may not line up.
        const bool comparable = feed.exact.shape() == feed.rounded.shape();
        const std::int64_t wanted = comparable ? (columns - 1) / std::ssize(feeds) + 1 : 0;
        patterns.push_back(readPattern(site, feed.exact.shape(), wanted, static_cast<std::uint32_t>(patterns.size())));
        firstColumns.push_back(firstColumns.back() + patterns.back().columns());
    }

    const std::int64_t features = WeightRows(site).length() * site.node->integer("group", 1);
    const bool hasShortcut =
        std::ranges::any_of(feeds, [](const InputPair& feed) { return !feed.shortcutError.isNull(); });
    LayerInputs inputs{Matrix(features, firstColumns.back()), Matrix(features, firstColumns.back()),
                       Matrix(hasShortcut ? WeightRows(site).count() : 0, firstColumns.back())};
    parallelFor(feeds.size(), threads, progress,
                [&](size_t at) { gatherFeed(feeds[at], patterns[at], firstColumns[at], inputs); });
    return inputs;
}

} // namespace ql
