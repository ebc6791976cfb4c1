#include "core/trial/values/quantized_values.h"

#include "core/analysis/feature_maps.h"
#include "core/model/model_io.h"
#include "core/ops/operator_table.h"
#include "core/parity/task/output_origins.h"

#include <algorithm>

namespace ql {

QuantizedValues::QuantizedValues(BundlePtr bundle, ValueReader& reader, const Progress& progress)
    : m_bundle(std::move(bundle))
    , m_reader(reader)
    , m_model(loadModel(m_bundle->result.quantizedModel.path, progress))
    , m_matching(matchGraphs(reader.index(), GraphIndex(m_model.graph)))
{
}

QuantizedValue QuantizedValues::read(const std::string& name, const Progress& progress)
{
    if (const QuantizedValue* recent = findIn(m_recent, name))
        return *recent;
    const Counterpart* counterpart = findIn(m_matching.values, name);
    if (!counterpart)
        return fusedAway(name);

    RuntimeOptions runtime = m_reader.runtime();
    runtime.job = progress;
    const Tensor reference = m_reader.read(name, progress.part(0, 0));
    QuantizedValue value{probeCounterpart(m_model, *counterpart, reference.shape(), m_reader.feed(), runtime),
                         counterpart->encoding};
    if (value.tensor.isNull()) {
        return {.note = Message::tr("In the %1 model this value has another shape for this sample.")
                            .arg(m_bundle->result.otherName())};
    }
    undoRescaling(name, reference, value);

    if (m_recentBytes > heldValueBytes / 4) {
        m_recent.clear();
        m_recentBytes = 0;
    }
    m_recentBytes += value.tensor.byteSize();
    return m_recent[name] = value;
}

QuantizedValue QuantizedValues::fusedAway(const std::string& name) const
{
    QuantizedValue value{.note = Message::tr("The %1 model has no such value: its nodes were fused or rewritten.")
                                     .arg(m_bundle->result.otherName())};
    const GraphIndex& index = m_reader.index();
    for (const Node* reader = index.soleReader(name); reader && value.next.empty();
         reader = index.soleReader(reader->mainOutput())) {
        if (m_matching.values.contains(reader->mainOutput()))
            value.next = reader->mainOutput();
    }
    return value;
}

/// The layer that ends in the value, or else has its node. Null where there is none.
const LayerFigures* QuantizedValues::layerAround(const std::string& name) const
{
    const std::vector<LayerFigures>& layers = m_bundle->analysis.layers;
    auto found = std::ranges::find(layers, name, &LayerFigures::tensor);
    if (const Node* producer = m_reader.index().producer(name); producer && found == layers.end()) {
        found = std::ranges::find_if(
            layers, [&](const LayerFigures& layer) { return std::ranges::count(layer.nodes, producer->id) > 0; });
    }
    return found == layers.end() ? nullptr : &*found;
}

/// The run knows the gains of its layers, which the nodes that keep their input's scale pass on. Elsewhere they are
/// fitted.
void QuantizedValues::undoRescaling(const std::string& name, const Tensor& reference, QuantizedValue& value) const
{
    const GraphIndex& index = m_reader.index();
    const Node* producer = index.producer(name);
    const LayerFigures* layer = layerAround(name);
    while (!layer && hasTrait(producer, op::KeepsScale | op::Pools | op::PassesThrough | op::Resamples)) {
        layer = layerAround(producer->input(0));
        producer = index.producer(producer->input(0));
    }

    std::optional<ChannelGains> gains;
    const auto hasGains = [](const LayerFigures& each) { return !each.channelGains.empty(); };
    if (layer && producer && !layer->nodes.empty() && producer->id == layer->nodes.back()
        && !index.producer(layer->tensor)) {
        // The layer ends in a value of the run's own, from which this one is restored.
        if (hasTrait(producer, op::Convolves)) {
            value.note = Message::tr("Each channel has a range of its own here, which leaves out the values that the "
                                     "next activation flattens. Judge the error after that activation.");
        }
    } else if (layer && hasGains(*layer)) {
        gains = {layer->channelAxis, layer->channelGains};
        value.note = Message::tr("The run rescaled these channels. They are shown on the float model's scale.");
    } else if (!layer && !index.isOutput(name) && std::ranges::any_of(m_bundle->analysis.layers, hasGains)) {
        GainFit fit;
        fit.add(reference.castTo(DataType::Float), value.tensor, findChannelAxis(index, name, reference.shape()),
                value.encoding);
        gains = fit.rescaling();
        if (gains) {
            value.note = Message::tr("The run seems to have rescaled these channels. They are scaled back by factors "
                                     "that are estimated from this sample.");
        }
    }
    if (gains) {
        value.tensor = gains->removedFrom(value.tensor);
        value.encoding.reset();
    }
}

} // namespace ql
