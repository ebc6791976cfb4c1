#include "core/analysis/layers.h"

#include "core/analysis/incomparable_layers.h"
#include "core/analysis/layer_probes.h"
#include "core/analysis/layer_prompts.h"
#include "core/analysis/layer_tally.h"
#include "core/analysis/node_outcomes.h"
#include "core/base/lookup.h"
#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/data/decoding/prompting.h"
#include "core/data/filler.h"
#include "core/model/node_names.h"
#include "core/ops/operators.h"
#include "core/parity/task/output_origins.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace ql {
namespace {

/// The float value, the integers, their real values and the layer's value alone, and what the arenas round up.
constexpr std::int64_t bytesPerProbedValue = 16;
constexpr size_t scatterPointsPerLayer = 192;
/// Distributions make up most of analysis.json, so a huge model keeps them for its worst layers only.
constexpr size_t layersWithDistributions = 400;

using SiteGroup = std::vector<size_t>;

std::vector<SiteGroup> groupsWithinBudget(const std::vector<LayerSite>& sites, const Graph& shaped, std::int64_t budget)
{
    std::vector<SiteGroup> groups;
    std::int64_t used = 0;
    for (size_t at = 0; at < sites.size(); ++at) {
        const std::optional<Shape> shape = shaped.typeOf(sites[at].tensor).staticShape();
        const std::int64_t bytes = shape ? elementCount(*shape) * bytesPerProbedValue : 0;
        if (groups.empty() || used + bytes > budget) {
            groups.emplace_back();
            used = 0;
        }
        groups.back().push_back(at);
        used += bytes;
    }
    return groups;
}

/// The group's sites, and after them the others that its layers read.
std::vector<LayerSite> withFeedingSites(const std::vector<LayerSite>& sites, const SiteGroup& group,
                                        const GraphIndex& reference)
{
    std::unordered_map<std::string, const LayerSite*> byTensor;
    for (const LayerSite& site : sites)
        byTensor[site.tensor] = &site;
    std::vector<LayerSite> chosen;
    std::vector<std::string> open;
    for (const size_t at : group) {
        chosen.push_back(sites[at]);
        open.push_back(sites[at].tensor);
    }
    std::unordered_set<std::string> seen(open.begin(), open.end());
    while (!open.empty()) {
        const Node* producer = reference.producer(open.back());
        open.pop_back();
        if (!producer)
            continue;
        for (const std::string& input : valuesReadBy(*producer)) {
            if (!seen.insert(input).second)
                continue;
            if (const auto found = byTensor.find(input); found != byTensor.end())
                chosen.push_back(*found->second);
            else
                open.push_back(input);
        }
    }
    return chosen;
}

LayerFigures describeLayer(const LayerSite& site, const Shape& shape, const GraphIndex& reference,
                           const GraphIndex& original)
{
    LayerFigures layer{
        .name = site.tensor, .op = "Input", .tensor = site.tensor, .encoding = site.counterpart.encoding};
    layer.fullName = site.tensor;
    for (const NodeId id : site.chain) {
        for (const NodeId origin : reference.node(id)->origins) {
            if (original.node(origin) && std::ranges::find(layer.nodes, origin) == layer.nodes.end())
                layer.nodes.push_back(origin);
        }
    }
    if (!layer.nodes.empty()) {
        layer.name = original.node(layer.nodes.front())->label();
        layer.fullName = nameInFile(*original.node(layer.nodes.front()));
        layer.op = operatorChain(layer.nodes, original);
    } else if (!site.chain.empty()) {
        layer.op = reference.node(site.chain.front())->op;
    }
    layer.shape = shape;
    layer.channelAxis = findChannelAxis(reference, site.tensor, shape);
    return layer;
}

Tensor clampedTo(Range bounds, const Tensor& tensor)
{
    if (tensor.isNull())
        return {};
    std::vector<float> values = tensor.toFloats();
    for (float& value : values)
        value = std::clamp(value, static_cast<float>(bounds.low), static_cast<float>(bounds.high));
    return Tensor::from(tensor.shape(), std::move(values));
}

class LayerComparer {
public:
    LayerComparer(const ModelPair& models, const Samples& samples, std::optional<Decoder> decoder,
                  std::int64_t memoryBytes)
        : m_models(models)
        , m_samples(samples)
        , m_decoder(std::move(decoder))
        , m_memoryBytes(memoryBytes)
        , m_original(models.original.graph)
        , m_reference(models.reference.graph)
        , m_follower(models.reference)
        , m_example(samples.feed(0))
    {
    }

    LayerComparison compare(const Progress& progress) &&
    {
        const GraphIndex quantized(m_models.quantized.graph);
        const GraphMatching matching = matchGraphs(m_reference, quantized);
        m_result.unmatched = matching.unmatched;
        m_result.samples = static_cast<std::int64_t>(m_samples.size());
        std::vector<LayerSite> sites = findLayerSites(m_reference, quantized, matching);
        std::erase_if(sites, [this](const LayerSite& site) { return isCache(site); });

        const Model shaped = withShapesOf(m_models.reference, m_example.inputs, progress);
        const std::vector<SiteGroup> groups = groupsWithinBudget(sites, shaped.graph, m_memoryBytes);
        const auto share = 1.0 / static_cast<double>(groups.size());
        for (size_t at = 0; at < groups.size(); ++at) {
            compareGroup(withFeedingSites(sites, groups[at], m_reference), groups[at].size(),
                         progress.part(share * static_cast<double>(at), share * static_cast<double>(at + 1)));
        }
        if (m_models.isComparison) {
            dropIncomparableLayers(m_result.layers, m_models.reference.graph.outputs, m_result.notices);
            noteRescaledLayers(m_result.layers, m_result.notices);
        }
        dropSurplusDistributions();
        return std::move(m_result);
    }

private:
    /// Those that go in are empty in a first pass, and those that come out repeat the layers of keys and values.
    bool isCache(const LayerSite& site) const
    {
        return m_decoder && m_decoder->hasCaches() && site.tensor != m_decoder->logits()
            && (site.chain.empty() || m_reference.isOutput(site.tensor));
    }

    void compareGroup(const std::vector<LayerSite>& sites, size_t measured, const Progress& progress)
    {
        std::vector<std::optional<LayerFigures>> layers = measureGroup(sites, measured, progress);
        if (m_models.rescaled)
            findChannelGains(sites, layers);
        for (size_t at = 0; at < measured; ++at) {
            if (layers[at])
                m_result.layers.push_back(std::move(*layers[at]));
            else if (sites[at].counterpart.encoding)
                m_result.unmatched.push_back(sites[at].probe());
        }
    }

    std::vector<std::optional<LayerFigures>> measureGroup(const std::vector<LayerSite>& sites, size_t measured,
                                                          const Progress& progress)
    {
        const LayerProbes probes(m_models, sites, measured, m_example.inputs, m_decoder.has_value(), progress);
        if (!probes.aloneFailure().isEmpty()) {
            m_result.notices.push_back(
                {"own_error_not_measured",
                 Message::tr("The error that each layer adds alone was not measured: %1").arg(probes.aloneFailure()),
                 Severity::Information});
        }

        std::vector<std::optional<LayerFigures>> layers(measured);
        std::vector<LayerTally> empty;
        std::int64_t bytesPerFeed = 1;
        for (size_t at = 0; at < sites.size(); ++at) {
            const std::optional<Shape>& shape = probes.exampleShapes()[at];
            bytesPerFeed += shape ? elementCount(*shape) * bytesPerProbedValue : 0;
            if (at < measured && shape)
                layers[at] = describeLayer(sites[at], *shape, m_reference, m_original);
            if (at < measured)
                empty.emplace_back(sites[at].counterpart.encoding);
        }

        const auto threads = static_cast<int>(
            std::clamp<std::int64_t>(m_memoryBytes / bytesPerFeed, 1, threadCount(m_models.runtime.threads)));
        std::vector<LayerProbes::Buffers> buffers(threads);
        const double fitting = m_models.fitsGains ? 0.8 : 0;
        if (m_models.fitsGains)
            estimateGains(probes, layers, buffers, progress.part(0, fitting));
        std::vector<std::vector<LayerTally>> ofWorker(threads);
        std::vector<LayerTally> totals = empty;
        parallelForInOrder(
            m_samples.feedCount(), threads, progress.part(fitting, 1),
            [&](size_t index, int worker) {
                const Feed feed = m_samples.feed(index);
                const std::vector<LayerProbes::Values> values = probes.run(feed.inputs, buffers[worker], m_gains);
                const std::shared_ptr<const MarkedValues> marks = m_follower.marksIn(feed);
                ofWorker[worker] = empty;
                for (size_t at = 0; at < measured; ++at) {
                    if (layers[at] && !values[at].quantized.isNull())
                        tally(ofWorker[worker][at], onCommonScale(values[at], sites[at].tensor),
                              layers[at]->channelAxis, valueIn(*marks, sites[at].tensor), feed, index);
                }
            },
            [&](size_t, int worker) {
                for (size_t at = 0; at < measured; ++at)
                    totals[at].merge(ofWorker[worker][at]);
            });
        for (size_t at = 0; at < measured; ++at) {
            if (layers[at])
                totals[at].finish(*layers[at]);
        }
        return layers;
    }

    /// The error that reaches a layer from earlier ones blurs its gains. So they are fitted again to the layer alone,
    /// which settles one more layer of a chain each time, and at last on every feed, for the seldom active channels.
    void estimateGains(const LayerProbes& probes, std::vector<std::optional<LayerFigures>>& layers,
                       std::vector<LayerProbes::Buffers>& buffers, const Progress& progress)
    {
        // In a decoder the residual stream ends each chain after a layer or two, and one feed has many tokens.
        const int mostRefinements = m_decoder ? 1 : 32;
        const size_t quickFeeds = std::min<size_t>(m_samples.feedCount(), m_decoder ? 2 : 6);
        const int lastPasses = m_decoder ? 1 : 2;
        // How many passes it takes is not known, so each gets a share of what is left.
        auto nextPart = [&progress, done = 0.0]() mutable {
            const double from = std::exchange(done, done + (1 - done) / 8);
            return progress.part(from, done);
        };
        fitGains(probes, layers, quickFeeds, false, buffers, nextPart());
        if (m_gains.empty())
            return;
        for (int pass = 0; pass < mostRefinements; ++pass) {
            const GainsByTensor before = m_gains;
            fitGains(probes, layers, quickFeeds, true, buffers, nextPart());
            if (areNearlyTheSame(before, m_gains))
                break;
        }
        for (int pass = 0; pass < lastPasses && quickFeeds < m_samples.feedCount(); ++pass)
            fitGains(probes, layers, m_samples.feedCount(), true, buffers, nextPart());
        for (std::optional<LayerFigures>& layer : layers) {
            if (const ChannelGains* gains = layer ? findIn(m_gains, layer->tensor) : nullptr)
                layer->channelGains = gains->values;
        }
    }

    /// The model's inputs and outputs never get any.
    void fitGains(const LayerProbes& probes, const std::vector<std::optional<LayerFigures>>& layers, size_t feeds,
                  bool alone, std::vector<LayerProbes::Buffers>& buffers, const Progress& progress)
    {
        std::vector<GainFit> fits(layers.size());
        std::vector<std::vector<LayerProbes::Values>> ofWorker(buffers.size());
        parallelForInOrder(
            feeds, static_cast<int>(buffers.size()), progress,
            [&](size_t index, int worker) {
                ofWorker[worker] = probes.run(m_samples.feed(index).inputs, buffers[worker], m_gains);
            },
            [&](size_t, int worker) {
                for (size_t at = 0; at < layers.size(); ++at) {
                    const LayerProbes::Values& values = ofWorker[worker][at];
                    if (!layers[at] || values.quantized.isNull() || !m_reference.producer(layers[at]->tensor)
                        || m_reference.isOutput(layers[at]->tensor))
                        continue;
                    fits[at].add(alone && !values.alone.isNull() ? values.alone : values.reference, values.quantized,
                                 layers[at]->channelAxis, layers[at]->encoding);
                }
                ofWorker[worker].clear();
            });
        for (size_t at = 0; at < layers.size(); ++at) {
            if (std::optional<ChannelGains> gains = fits[at].rescaling())
                m_gains[layers[at]->tensor] = std::move(*gains);
            else if (layers[at])
                m_gains.erase(layers[at]->tensor);
        }
    }

    /// The float values go to the other model's scale, which is the one that its integer ranges are in.
    LayerProbes::Values onCommonScale(LayerProbes::Values values, const std::string& tensor) const
    {
        if (const ChannelGains* gains = findIn(m_gains, tensor)) {
            values.reference = gains->appliedTo(values.reference);
            values.alone = values.alone.isNull() ? Tensor() : gains->appliedTo(values.alone);
        }
        if (const Range* bounds = findIn(m_models.flatBeyond, tensor)) {
            for (Tensor* each : {&values.reference, &values.alone, &values.quantized})
                *each = clampedTo(*bounds, *each);
        }
        return values;
    }

    void tally(LayerTally& into, const LayerProbes::Values& values, std::optional<int> channelAxis,
               const AxisMarks& marks, const Feed& feed, size_t index) const
    {
        const Tensor reference = withoutFiller(values.reference, marks, feed);
        const Tensor quantized = withoutFiller(values.quantized, marks, feed);
        const std::span expected = reference.values<float>();
        const std::span actual = quantized.values<float>();
        into.add(expected, actual,
                 splitAround(reference.shape(), axisAfterTrimming(channelAxis, values.reference, reference)));
        if (!values.alone.isNull())
            into.addOwn(withoutFiller(values.alone, marks, feed).values<float>(), actual);

        constexpr size_t mostScatteredFeeds = 8;
        const size_t feeds = std::min(m_samples.feedCount(), mostScatteredFeeds);
        const size_t stride = m_samples.feedCount() / feeds;
        if (index % stride == 0 && index / stride < feeds)
            into.addScatter(expected, actual, scatterPointsPerLayer / feeds, index);
    }

    /// Measured before the activation, where no channel is dead.
    void findChannelGains(const std::vector<LayerSite>& sites, std::vector<std::optional<LayerFigures>>& layers) const
    {
        std::vector<std::string> probed(layers.size());
        for (size_t at = 0; at < layers.size(); ++at) {
            for (const NodeId id : sites[at].chain) {
                const Node& link = *m_reference.node(id);
                const bool later = probed[at].empty() || !hasTrait(link, op::Clamps);
                if (layers[at] && later && m_original.producer(link.output(0)))
                    probed[at] = link.output(0);
            }
        }
        SessionOptions options{.optimization = SessionOptions::Optimization::None,
                               .probes = probed,
                               .prepackWeights = false,
                               .useArena = false};
        std::erase(options.probes, std::string());
        const auto valuesIn = [&](const Model& model) {
            releasePages(m_models.original);
            releasePages(m_models.reference);
            returnFreedMemory();
            return valuesOfRun(Session(model, m_models.runtime, options), m_example.inputs);
        };
        const ValueLookup before = valuesIn(m_models.original);
        const ValueLookup after = valuesIn(m_models.reference);
        for (size_t at = 0; at < layers.size(); ++at) {
            if (!probed[at].empty())
                layers[at]->channelGains =
                    exactGainsBetween(valueIn(before, probed[at]), valueIn(after, probed[at]), layers[at]->channelAxis);
        }
    }

    void dropSurplusDistributions()
    {
        const std::vector<size_t> order = layersWorstFirst(m_result.layers);
        for (size_t rank = layersWithDistributions; rank < order.size(); ++rank) {
            LayerFigures& layer = m_result.layers[order[rank]];
            layer.floatValues = layer.quantizedValues = layer.errors = {};
            layer.scatter.clear();
            layer.channels.clear();
        }
    }

    const ModelPair& m_models;
    const Samples& m_samples;
    std::optional<Decoder> m_decoder;
    std::int64_t m_memoryBytes;
    GraphIndex m_original;
    GraphIndex m_reference;
    AxisFollower m_follower;
    Feed m_example;
    GainsByTensor m_gains;
    LayerComparison m_result;
};

} // namespace

LayerComparison compareLayers(const ModelPair& models, const Samples& samples, const Progress& progress,
                              std::int64_t memoryBytes)
{
    const SamplesPtr prompts = promptsForLayers(samples);
    if (!prompts)
        return LayerComparer(models, samples, Decoder::of(models.original), memoryBytes).compare(progress);
    // A language model's weights take most of the room.
    return LayerComparer(models, *prompts, samples.prompting()->decoder, memoryBytes / 2).compare(progress);
}

std::vector<size_t> layersWorstFirst(const std::vector<LayerFigures>& layers)
{
    std::vector<size_t> order(layers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t at) {
        return std::pair(!layers[at].own, layers[at].own.value_or(layers[at].accumulated).sqnrDb);
    });
    return order;
}

} // namespace ql
