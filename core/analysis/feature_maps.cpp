#include "core/analysis/feature_maps.h"

#include "core/analysis/layer_sites.h"
#include "core/base/error.h"
#include "core/data/filler.h"
#include "core/model/graph_edit.h"
#include "core/parity/axis_split.h"

namespace ql {
namespace {

Tensor probeOneValue(const Model& model, const std::string& value, const Feed& feed, const RuntimeOptions& runtime)
{
    if (const auto input = std::ranges::find(feed.inputs, value, &NamedTensors::value_type::first);
        input != feed.inputs.end())
        return input->second;
    const Session session(extractPart(model, {}, {value}), runtime, {.exactIntegerProducts = true, .useArena = false});
    return session.run(feed.inputs).front();
}

/// Channels first, as pictures; a value with fewer than two axes beside its channels is one picture.
FeatureMaps arrangeAsPictures(const Tensor& reference, const Tensor& quantized, std::optional<int> channelAxis,
                              const std::vector<float>& gains)
{
    const AxisSplit split = splitAround(reference.shape(), channelAxis);
    FeatureMaps maps{.channels = 1, .reference = reference.toFloats(), .quantized = quantized.toFloats()};
    for (size_t at = 0; gains.size() == split.length && at < maps.reference.size(); ++at)
        maps.reference[at] *= gains[at / split.inner % split.length];

    const Shape& shape = reference.shape();
    const bool pictures = channelAxis && reference.rank() >= 4 && split.outer * split.inner > 1;
    if (!pictures) {
        Shape sides = shape;
        std::erase(sides, 1);
        maps.width = sides.empty() ? 1 : static_cast<int>(sides.back());
        maps.height = static_cast<int>(reference.size() / maps.width);
        return maps;
    }
    maps.channels = static_cast<int>(split.length);
    maps.width = static_cast<int>(shape[shape.size() - (*channelAxis == reference.rank() - 1 ? 2 : 1)]);
    maps.height = static_cast<int>(split.outer * split.inner) / maps.width;
    for (std::vector<float>* values : {&maps.reference, &maps.quantized}) {
        const std::vector<float> given = *values;
        for (size_t at = 0; at < given.size(); ++at) {
            const size_t run = at / split.inner;
            (*values)[(run % split.length * split.outer + run / split.length) * split.inner + at % split.inner] =
                given[at];
        }
    }
    return maps;
}

} // namespace

FeatureMaps computeFeatureMaps(const Model& floatModel, const Model& quantizedModel, const LayerFigures& layer,
                               const Samples& samples, size_t sample, const RuntimeOptions& runtime,
                               const Progress& progress)
{
    const auto refuse = [&] {
        return Error(ErrorKind::Unsupported, quantizedModel.path,
                     Message::tr("The value %1 cannot be shown for both models.").arg(layer.tensor),
                     Message::tr("Choose another layer, or run again if a model has changed since this run."));
    };
    const GraphMatching matching = matchGraphs(GraphIndex(floatModel.graph), GraphIndex(quantizedModel.graph));
    const auto found = matching.values.find(layer.tensor);
    if (found == matching.values.end())
        throw refuse();
    const LayerSite site{.tensor = layer.tensor, .counterpart = found->second};

    const Feed feed = samples.subset({sample})->feed(0);
    const Tensor expected = probeOneValue(floatModel, site.tensor, feed, runtime);
    progress.report(0.5);
    const Tensor probed = probeOneValue(quantizedModel, site.probe(), feed, runtime);
    if (!holdsNumbers(expected) || !holdsNumbers(probed) || !sameLayout(expected.shape(), probed.shape())
        || expected.size() == 0)
        throw refuse();
    std::vector<float> actual(static_cast<size_t>(probed.size()));
    decodeProbe(site, probed, actual);

    const AxisMarks marks = valueIn(*AxisFollower(floatModel).marksIn(feed), site.tensor);
    const Tensor reference = withoutFiller(expected, marks, feed);
    return arrangeAsPictures(reference, withoutFiller(Tensor::from(expected.shape(), std::move(actual)), marks, feed),
                             axisAfterTrimming(layer.channelAxis, expected, reference), layer.channelGains);
}

} // namespace ql
