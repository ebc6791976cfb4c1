#include "core/analysis/feature_maps.h"

#include "core/analysis/channel_gains.h"
#include "core/analysis/layer_sites.h"
#include "core/base/error.h"
#include "core/base/quoted_name.h"
#include "core/data/filler.h"
#include "core/model/graph_edit.h"
#include "core/parity/axis_split.h"

#include <cmath>

namespace ql {
namespace {

Tensor probeOneValue(const Model& model, const std::string& value, const Feed& feed, const RuntimeOptions& runtime)
{
    if (const auto input = std::ranges::find(feed.inputs, value, &NamedTensors::value_type::first);
        input != feed.inputs.end())
        return input->second;
    NamedTensors inputs = feed.inputs;
    inputs.insert(inputs.end(), model.graph.inputDefaults.begin(), model.graph.inputDefaults.end());
    const Session session(extractPart(model, {}, {value}), runtime, {.exactIntegerProducts = true, .useArena = false});
    return session.run(inputs).front();
}

/// More cells than a screen shows would only hold up the drawing.
void fitPictureSize(FeatureMaps& maps, std::int64_t rows, std::int64_t columns)
{
    constexpr std::int64_t longestSide = 512;
    const auto divideUp = [](std::int64_t count, std::int64_t by) { return (count + by - 1) / by; };
    if (rows * columns > longestSide * longestSide) {
        maps.rowsPerCell = divideUp(rows, longestSide);
        maps.columnsPerCell = divideUp(columns, longestSide);
    }
    maps.height = static_cast<int>(divideUp(rows, maps.rowsPerCell));
    maps.width = static_cast<int>(divideUp(columns, maps.columnsPerCell));
}

/// The user's name for the layer's value. A layer with a range for each channel ends in a value of its own, which the
/// nodes after it restore under that name.
const std::string& usersValueOf(const LayerFigures& layer, const GraphIndex& index)
{
    const Node* last = layer.nodes.empty() || index.producer(layer.tensor) ? nullptr : index.node(layer.nodes.back());
    return last ? last->mainOutput() : layer.tensor;
}

} // namespace

std::optional<int> pictureAxisOf(const Shape& shape, std::optional<int> channelAxis)
{
    const auto isLong = [](std::int64_t size) { return size > 1; };
    if (std::ranges::count_if(shape, isLong) < 3)
        return std::nullopt;
    if (channelAxis && shape.size() >= 4 && isLong(shape[*channelAxis]))
        return channelAxis;
    return static_cast<int>(std::ranges::find_if(shape, isLong) - shape.begin());
}

FeatureMaps arrangeAsPictures(const Tensor& reference, const Tensor& quantized, std::optional<int> axis)
{
    const AxisSplit split = splitAround(reference.shape(), axis);
    Shape sides = reference.shape();
    if (axis)
        sides.erase(sides.begin() + *axis);
    std::erase(sides, 1);
    const std::int64_t columns = sides.empty() ? 1 : sides.back();
    FeatureMaps maps{.channels = static_cast<int>(split.length)};
    fitPictureSize(maps, elementCount(sides) / columns, columns);

    const size_t cells = static_cast<size_t>(maps.height) * maps.width;
    const std::vector<float> expected = reference.toFloats();
    const std::vector<float> actual = quantized.isNull() ? std::vector<float>() : quantized.toFloats();
    maps.reference.resize(split.length * cells);
    maps.quantized.resize(actual.empty() ? 0 : maps.reference.size());
    for (std::int64_t position = 0; std::cmp_less(position, split.outer * split.inner); ++position) {
        const size_t cell =
            position / columns / maps.rowsPerCell * maps.width + position % columns / maps.columnsPerCell;
        const size_t first = firstOf(split, position);
        for (size_t channel = 0; channel < split.length; ++channel) {
            const size_t from = first + channel * split.inner;
            float& held = maps.reference[channel * cells + cell];
            if (std::isnan(held) || std::abs(expected[from]) < std::abs(held))
                continue;
            held = expected[from];
            if (!actual.empty())
                maps.quantized[channel * cells + cell] = actual[from];
        }
    }
    return maps;
}

int channelWithMostError(const FeatureMaps& maps)
{
    const size_t cells = static_cast<size_t>(maps.height) * maps.width;
    std::vector<double> noise;
    for (int channel = 0; channel < maps.channels; ++channel) {
        ErrorSums sums;
        sums.add(std::span(maps.reference).subspan(channel * cells, cells),
                 std::span(maps.quantized).subspan(channel * cells, cells));
        noise.push_back(sums.noise);
    }
    return static_cast<int>(std::ranges::max_element(noise) - noise.begin());
}

Tensor probeCounterpart(const Model& quantizedModel, const Counterpart& counterpart, const Shape& shape,
                        const Feed& feed, const RuntimeOptions& runtime)
{
    const LayerSite site{.counterpart = counterpart};
    const Tensor probed = probeOneValue(quantizedModel, site.probe(), feed, runtime);
    if (!holdsNumbers(probed) || !sameLayout(shape, probed.shape()))
        return {};
    std::vector<float> real(static_cast<size_t>(probed.size()));
    decodeProbe(site, probed, real);
    return Tensor::from(shape, std::move(real));
}

FeatureMaps computeFeatureMaps(const Model& floatModel, const Model& quantizedModel, const LayerFigures& layer,
                               const Samples& samples, size_t sample, const RuntimeOptions& runtime,
                               const Progress& progress)
{
    const auto refuse = [&] {
        return Error(ErrorKind::Unsupported, quantizedModel.path,
                     Message::tr("The value %1 cannot be shown for both models.").arg(quotedName(layer.tensor)),
                     Message::tr("Choose another layer, or run again if a model has changed since this run."));
    };
    const GraphIndex index(floatModel.graph);
    const std::string& tensor = usersValueOf(layer, index);
    const GraphMatching matching = matchGraphs(index, GraphIndex(quantizedModel.graph));
    const Counterpart* counterpart = findIn(matching.values, tensor);
    if (!counterpart)
        throw refuse();

    const Feed feed = samples.subset({sample})->feed(0);
    Tensor expected = probeOneValue(floatModel, tensor, feed, runtime);
    progress.report(0.5);
    if (!holdsNumbers(expected) || expected.size() == 0)
        throw refuse();
    const Tensor actual = probeCounterpart(quantizedModel, *counterpart, expected.shape(), feed, runtime);
    if (actual.isNull())
        throw refuse();
    if (tensor == layer.tensor)
        expected = ChannelGains{layer.channelAxis, layer.channelGains}.appliedTo(expected);

    const AxisMarks marks = valueIn(*AxisFollower(floatModel).marksIn(feed), tensor);
    const Tensor reference = withoutFiller(expected, marks, feed);
    return arrangeAsPictures(
        reference, withoutFiller(actual, marks, feed),
        pictureAxisOf(reference.shape(), axisAfterTrimming(layer.channelAxis, expected, reference)));
}

} // namespace ql
