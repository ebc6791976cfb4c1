#include "core/refine/rescaling.h"

#include "core/model/graph_edit.h"
#include "core/refine/channel_factors.h"

namespace ql {
namespace {

std::vector<float> factorsByChannel(const ScalableValue& value, const std::vector<float>& factors)
{
    std::vector<float> byChannel;
    byChannel.reserve(value.factors.size());
    for (const int factor : value.factors)
        byChannel.push_back(factors[factor]);
    return byChannel;
}

Tensor scaledConstant(const Tensor& constant, const ScaledConstant& edit, std::vector<float> factors)
{
    if (edit.role == ScaledConstant::Role::Divided)
        std::ranges::transform(factors, factors.begin(), [](float factor) { return 1 / factor; });
    const Shape& shape = constant.shape();
    const size_t channels = edit.axis ? shape[*edit.axis] : factors.size();
    const size_t run = edit.axis ? elementCount(Shape(shape.begin() + *edit.axis + 1, shape.end())) : 1;

    std::vector<float> values = constant.toFloats();
    constant.storage()->releasePages();
    // In a grouped Conv each share of the filters reads its own share of the channels.
    const size_t perGroup = values.size() / (factors.size() / channels);
    for (size_t first = 0; first < values.size(); first += channels * run) {
        const float* own = factors.data() + first / perGroup * channels;
        for (size_t channel = 0; channel < channels; ++channel) {
            for (float& value : std::span(values).subspan(first + channel * run, run))
                value *= own[channel];
        }
    }
    return Tensor::from(shape, std::move(values));
}

ValueStatistics scaledExtremes(const ValueStatistics& before, const std::vector<float>& factors)
{
    ValueStatistics after{.count = before.count};
    for (size_t channel = 0; channel < before.channels.size(); ++channel)
        after.extremes.include(
            {before.channels.low[channel] * factors[channel], before.channels.high[channel] * factors[channel]});
    return after;
}

/// Puts a Mul between the group's value and its readers, and returns it.
Node addMul(Model& model, NameMaker& names, const ChannelGroup& group, const std::vector<float>& factors)
{
    Graph& graph = model.graph;
    const ScalableValue& value = group.values.front();
    const ValueType type = graph.typeOf(value.name);
    Shape shape{std::ssize(factors)};
    if (value.axis == 1 && type.dimensions)
        shape.resize(type.dimensions->size() - 1, 1);

    Node mul{.id = model.newNodeId(),
             .name = names.make(value.name + "_rescale"),
             .op = "Mul",
             .inputs = {value.name, names.make(value.name + "_factors")},
             .outputs = {names.make(value.name + "_rescaled")}};
    graph.initializers[mul.inputs[1]] = Tensor::from(shape, factors);
    graph.types[mul.outputs[0]] = type;
    for (const ScaledConstant& reader : group.constants)
        std::ranges::find(graph.nodes, reader.node, &Node::id)->inputs[0] = mul.outputs[0];
    graph.nodes.insert(std::ranges::find(graph.nodes, mul.outputs[0], [](const Node& node) { return node.input(0); }),
                       mul);
    return mul;
}

} // namespace

void observeChannels(const std::vector<ChannelGroup>& groups, Observations& observations)
{
    for (const ChannelGroup& group : groups) {
        for (const ScaledConstant& constant : group.constants) {
            if (constant.role == ScaledConstant::Role::Divided)
                observations.try_emplace(group.values[constant.value].name);
        }
        for (const ScalableValue& value : group.values) {
            if (const auto observed = observations.find(value.name); observed != observations.end())
                observed->second.channelAxis = value.axis;
        }
    }
}

Rescaled rescaleChannels(const Model& model, const Plan& plan, const std::vector<ChannelGroup>& groups,
                         const Statistics& statistics, double weightNoise, const Progress& progress)
{
    const GraphIndex index(model.graph);
    NameMaker names(model);
    Rescaled rescaled{.model = model, .statistics = statistics};
    for (const ChannelGroup& group : groups) {
        progress.throwIfCancelled();
        const std::vector<float> factors = chooseChannelFactors(group, index, plan, statistics, weightNoise);
        if (factors.empty())
            continue;
        ++(group.beforeProducts ? rescaled.migratedGroups : rescaled.equalizedGroups);

        for (const ScaledConstant& edit : group.constants) {
            Tensor& constant = rescaled.model.graph.initializers.at(index.node(edit.node)->input(edit.input));
            constant = scaledConstant(constant, edit, factorsByChannel(group.values[edit.value], factors));
        }
        for (const ScalableValue& value : group.values) {
            const auto observed = statistics.find(value.name);
            if (observed == statistics.end())
                continue;
            std::string name = value.name;
            if (group.needsMul) {
                const Node mul = addMul(rescaled.model, names, group, factors);
                rescaled.addedNodes.push_back(mul.id);
                name = mul.output(0);
            }
            rescaled.statistics[name] = scaledExtremes(observed->second, factorsByChannel(value, factors));
        }
    }
    return rescaled;
}

} // namespace ql
