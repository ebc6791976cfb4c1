#include "core/refine/channel_editor.h"

#include "core/ops/operators.h"

namespace ql {
namespace {

std::int64_t outputChannelCount(const Node& layer, const Tensor& weight)
{
    return weight.shape()[weightAxesOf(layer, weight.rank()).output];
}

/// Multiplies each of the values by the factor of its channel along `axis`.
void scaleChannels(std::vector<float>& values, const Shape& shape, std::optional<int> axis,
                   std::span<const float> factors)
{
    const size_t channels = axis ? shape[*axis] : factors.size();
    const size_t run = axis ? elementCount(Shape(shape.begin() + *axis + 1, shape.end())) : 1;
    // In a grouped Conv each share of the filters reads its own share of the channels.
    const size_t perGroup = values.size() / (factors.size() / channels);
    for (size_t first = 0; first < values.size(); first += channels * run) {
        const float* own = factors.data() + first / perGroup * channels;
        for (size_t channel = 0; channel < channels; ++channel) {
            for (float& value : std::span(values).subspan(first + channel * run, run))
                value *= own[channel];
        }
    }
}

} // namespace

const Tensor* ownConstant(const GraphIndex& index, const Node& node, int input)
{
    const Tensor* constant = index.graph().initializer(node.input(input));
    const bool own = constant != nullptr && constant->type() == DataType::Float
                  && index.soleReader(node.input(input)) == &node
                  && std::ranges::count(node.inputs, node.input(input)) == 1;
    return own ? constant : nullptr;
}

bool canEditBias(const GraphIndex& index, const Node& layer)
{
    const int input = operatorOf(layer).inputs.bias;
    const Tensor* weight = ownConstant(index, layer, 1);
    if (input == noInput || weight == nullptr || layer.real("alpha", 1) != 1 || layer.real("beta", 1) != 1)
        return false;
    const Tensor* bias = ownConstant(index, layer, input);
    const std::int64_t outputs = outputChannelCount(layer, *weight);
    return layer.input(input).empty()
        || (bias != nullptr && bias->rank() > 0 && bias->size() == outputs && bias->shape().back() == outputs);
}

ChannelEditor::ChannelEditor(Model model)
    : m_model(std::move(model))
    , m_names(m_model)
{
    for (size_t place = 0; const Node& node : m_model.graph.nodes)
        m_places[node.id] = place++;
    constexpr std::int64_t mostBytesHeldTwice = 256 << 20;
    if (storedBytes(m_model) > mostBytesHeldTwice)
        m_scratch.emplace();
}

void ChannelEditor::scale(NodeId node, int input, std::optional<int> axis, std::span<const float> factors)
{
    Tensor& constant = m_model.graph.initializers.at(nodeOf(node).input(input));
    std::vector<float> values = constant.toFloats();
    constant.storage()->releasePages();
    scaleChannels(values, constant.shape(), axis, factors);
    constant = Tensor::from(constant.shape(), std::move(values));
    if (m_scratch && constant.rank() > 1)
        constant = m_scratch->keep(constant);
}

void ChannelEditor::editBias(Node& layer, const std::function<float(size_t, float)>& edit)
{
    auto& constants = m_model.graph.initializers;
    const size_t input = operatorOf(layer).inputs.bias;
    if (layer.input(input).empty()) {
        const std::int64_t outputs = outputChannelCount(layer, constants.at(weightOf(layer)));
        layer.inputs.resize(input + 1);
        layer.inputs[input] = m_names.make(weightOf(layer) + "_bias");
        constants[layer.inputs[input]] = Tensor::from({outputs}, std::vector<float>(outputs));
    }
    Tensor& bias = constants.at(layer.inputs[input]);
    std::vector<float> values = bias.toFloats();
    for (size_t channel = 0; channel < values.size(); ++channel)
        values[channel] = edit(channel, values[channel]);
    bias = Tensor::from(bias.shape(), std::move(values));
}

void ChannelEditor::mapOutputs(NodeId layer, const ChannelMap& map)
{
    Node& node = nodeOf(layer);
    scale(layer, 1, weightAxesOf(node, m_model.graph.initializers.at(weightOf(node)).rank()).output, map.factors);
    editBias(node, [&](size_t channel, float bias) {
        return bias * map.factors[channel] + (map.shifts.empty() ? 0 : map.shifts[channel]);
    });
}

void ChannelEditor::cancelInputShifts(NodeId layer, std::span<const float> shifts)
{
    Node& node = nodeOf(layer);
    const Tensor weight = m_model.graph.initializers.at(weightOf(node));
    const WeightAxes axes = weightAxesOf(node, weight.rank());
    std::vector<float> products = weight.toFloats();
    scaleChannels(products, weight.shape(), axes.reduction, shifts);

    std::vector<double> sums(weight.shape()[axes.output]);
    const size_t run = axes.output == 0 ? products.size() / sums.size() : 1;
    for (size_t at = 0; at < products.size(); ++at)
        sums[at / run % sums.size()] += products[at];
    editBias(node, [&](size_t channel, float bias) { return static_cast<float>(bias - sums[channel]); });
}

void ChannelEditor::insertMap(std::vector<Node>& into, const std::string& from, const std::string& to, int axis,
                              const ChannelMap& map)
{
    Graph& graph = m_model.graph;
    const ValueType type = graph.typeOf(from);
    Shape shape{std::ssize(map.factors)};
    if (axis == 1 && type.dimensions)
        shape.resize(type.dimensions->size() - 1, 1);

    const auto insert = [&](const char* op, const std::string& input, const std::vector<float>& constant,
                            const std::string& output) {
        const Node node{.id = m_model.newNodeId(),
                        .name = m_names.make(output + "_" + op),
                        .op = op,
                        .inputs = {input, m_names.make(output + "_by")},
                        .outputs = {output}};
        graph.initializers[node.inputs[1]] = Tensor::from(shape, constant);
        graph.types.emplace(output, type);
        m_added.push_back(node.id);
        into.push_back(node);
    };
    const std::string scaled = map.shifts.empty() ? to : m_names.make(to + "_m");
    insert("Mul", from, map.factors, scaled);
    if (!map.shifts.empty())
        insert("Add", scaled, map.shifts, to);
}

std::string ChannelEditor::insertBefore(const std::vector<NodeId>& readers, int axis, const ChannelMap& map)
{
    const std::string value = nodeOf(readers.front()).input(0);
    std::string mapped = m_names.make(value + "_rescaled");
    size_t first = m_places.size();
    for (const NodeId reader : readers) {
        nodeOf(reader).inputs[0] = mapped;
        first = std::min(first, m_places.at(reader));
    }
    insertMap(m_before[first], value, mapped, axis, map);
    return mapped;
}

std::string ChannelEditor::insertAfter(NodeId writer, int axis, const ChannelMap& map)
{
    std::string& output = nodeOf(writer).outputs[0];
    const std::string value = std::exchange(output, m_names.make(output + "_even"));
    m_model.graph.types[output] = m_model.graph.typeOf(value);
    insertMap(m_after[m_places.at(writer)], output, value, axis, map);
    return output;
}

Model ChannelEditor::finish() &&
{
    std::vector<Node> nodes;
    for (size_t place = 0; place < m_model.graph.nodes.size(); ++place) {
        std::ranges::move(m_before[place], std::back_inserter(nodes));
        nodes.push_back(std::move(m_model.graph.nodes[place]));
        std::ranges::move(m_after[place], std::back_inserter(nodes));
    }
    m_model.graph.nodes = std::move(nodes);
    return std::move(m_model);
}

} // namespace ql
