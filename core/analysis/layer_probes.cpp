#include "core/analysis/layer_probes.h"

#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/model/graph_edit.h"
#include "core/parity/axis_split.h"

#include <algorithm>

namespace ql {
namespace {

/// Graph inputs need no probe, since the feed holds them.
std::vector<std::string> referenceProbes(const std::vector<LayerSite>& sites)
{
    std::vector<std::string> probes;
    for (const LayerSite& site : sites) {
        if (!site.chain.empty())
            probes.push_back(site.tensor);
    }
    return probes;
}

std::vector<std::string> quantizedProbes(const std::vector<LayerSite>& sites)
{
    std::vector<std::string> probes;
    for (const LayerSite& site : sites) {
        if (!site.chain.empty() || site.counterpart.encoding)
            probes.push_back(site.probe());
        if (!site.chain.empty() && !site.unroundedReaders.empty())
            probes.push_back(site.counterpart.real);
    }
    return probes;
}

SessionOptions forFloatProbing(SessionOptions options, bool sharesWeights)
{
    if (sharesWeights) {
        options.optimization = SessionOptions::Optimization::None;
        options.prepackWeights = options.useArena = options.exactIntegerProducts = false;
    }
    return options;
}

Tensor realValuesOf(const LayerSite& site, const Tensor& probed, std::shared_ptr<std::vector<float>>& buffer)
{
    if (!site.counterpart.encoding)
        return probed.castTo(DataType::Float);
    if (!buffer)
        buffer = std::make_shared<std::vector<float>>();
    buffer->resize(static_cast<size_t>(probed.size()));
    decodeProbe(site, probed, *buffer);
    return {DataType::Float, probed.shape(), std::make_shared<BorrowedFloats>(*buffer, buffer)};
}

} // namespace

ValueLookup valuesOfRun(const Session& session, const NamedTensors& inputs)
{
    ValueLookup values(inputs.begin(), inputs.end());
    const std::vector<Tensor> outputs = session.run(inputs);
    for (size_t at = 0; at < outputs.size(); ++at)
        values[session.outputNames()[at]] = outputs[at];
    return values;
}

LayerProbes::LayerProbes(const ModelPair& models, std::vector<LayerSite> sites, size_t measured,
                         const NamedTensors& example, bool sharesWeights, const Progress& progress)
    : m_sites(std::move(sites))
    , m_measured(measured)
    , m_reference(models.reference, models.runtime,
                  forFloatProbing(models.withProbes(referenceProbes(m_sites)), sharesWeights))
    , m_quantized(models.quantized, models.runtime, models.withProbes(quantizedProbes(m_sites)))
{
    progress.throwIfCancelled();
    Buffers buffers;
    for (const Values& values : run(example, buffers))
        m_exampleShapes.push_back(values.quantized.isNull() ? std::nullopt : std::optional(values.reference.shape()));
    const Model separate = separateLayers(models.reference);
    progress.throwIfCancelled();
    if (separate.graph.outputs.empty())
        return;
    try {
        m_alone.emplace(separate, models.runtime, forFloatProbing(models.session, sharesWeights));
        run(example, buffers);
    } catch (const Error& error) {
        m_alone.reset();
        m_aloneFailure = error.cause();
    }
}

/// The float graph, cut after every layer, so that one run computes all layers from inputs that are given.
Model LayerProbes::separateLayers(const Model& reference)
{
    Model model = reference;
    Graph& graph = model.graph;
    NameMaker names(model);
    std::unordered_map<NodeId, Node*> nodes;
    for (Node& node : graph.nodes)
        nodes.emplace(node.id, &node);
    Renames supplied;
    std::vector<std::string> outputs;
    for (size_t at = 0; at < m_sites.size(); ++at) {
        const LayerSite& site = m_sites[at];
        if (!m_exampleShapes[at])
            continue;
        if (at < m_measured && !site.chain.empty())
            outputs.push_back(site.tensor);

        const DataType declared = graph.typeOf(site.tensor).element;
        const auto supply = [&](bool rounded) {
            const Supply& added = m_supplies.emplace_back(Supply{names.make(site.tensor + "_given"), at, rounded,
                                                                 isFloating(declared) ? declared : DataType::Float});
            graph.inputs.push_back(added.input);
            graph.types[added.input] = {.element = added.type};
            return added.input;
        };
        const std::string unrounded = site.unroundedReaders.empty() ? std::string() : supply(false);
        for (const NodeId reader : site.unroundedReaders)
            std::ranges::replace(nodes.at(reader)->inputs, site.tensor, unrounded);
        supplied.emplace(site.tensor, supply(true));
    }
    redirectReaders(graph, supplied);
    return extractPart(model, {}, outputs);
}

std::vector<LayerProbes::Values> LayerProbes::run(const NamedTensors& inputs, Buffers& buffers,
                                                  const GainsByTensor& gains) const
{
    const ValueLookup reference = valuesOfRun(m_reference, inputs);
    const ValueLookup quantized = valuesOfRun(m_quantized, inputs);
    buffers.resize(m_sites.size());
    std::vector<Values> layers(m_sites.size());
    for (size_t at = 0; at < m_sites.size(); ++at) {
        const Tensor expected = valueIn(reference, m_sites[at].tensor);
        const Tensor actual = valueIn(quantized, m_sites[at].probe());
        const bool comparable = holdsNumbers(expected) && isFloating(expected.type()) && holdsNumbers(actual)
                             && isFloating(actual.type()) != m_sites[at].counterpart.encoding.has_value();
        if (comparable && sameLayout(expected.shape(), actual.shape())) {
            layers[at].reference = expected.castTo(DataType::Float);
            layers[at].quantized = realValuesOf(m_sites[at], actual, buffers[at]).reshaped(expected.shape());
            layers[at].alone = m_sites[at].chain.empty() ? layers[at].reference : Tensor();
        }
    }

    // Shapes that depend on the data, as after a threshold, can differ for one sample only.
    if (!m_alone
        || std::ranges::any_of(m_supplies, [&](const Supply& one) { return layers[one.site].quantized.isNull(); }))
        return layers;
    NamedTensors given = inputs;
    for (const Supply& supply : m_supplies) {
        const Tensor& rounded = layers[supply.site].quantized;
        const Tensor value = supply.rounded ? rounded : valueIn(quantized, m_sites[supply.site].counterpart.real);
        const ChannelGains* rescaling = findIn(gains, m_sites[supply.site].tensor);
        const Tensor shaped = value.reshaped(rounded.shape());
        given.emplace_back(supply.input, (rescaling ? rescaling->removedFrom(shaped) : shaped).castTo(supply.type));
    }
    const ValueLookup alone = valuesOfRun(*m_alone, given);
    for (size_t at = 0; at < m_measured; ++at) {
        const Tensor value = valueIn(alone, m_sites[at].tensor);
        if (!layers[at].quantized.isNull() && !value.isNull() && value.shape() == layers[at].quantized.shape())
            layers[at].alone = value.castTo(DataType::Float);
    }
    return layers;
}

} // namespace ql
