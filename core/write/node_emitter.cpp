#include "core/write/node_emitter.h"

#include <algorithm>

namespace ql {
namespace {

/// The end of a name says most about it.
std::string nameEnding(const std::string& name)
{
    constexpr size_t longest = 24;
    size_t start = name.size() - std::min(name.size(), longest);
    if (const size_t slash = name.find('/', start); start > 0 && slash < name.size() - longest / 2)
        start = slash + 1;
    while (start < name.size() && (static_cast<unsigned char>(name[start]) & 0xC0) == 0x80)
        ++start;
    return name.substr(start);
}

Tensor zeroPointTensor(std::span<const Affine> channels, const Shape& shape, DataType type)
{
    std::vector<std::int32_t> values(elementCount(shape));
    for (size_t index = 0; index < values.size(); ++index)
        values[index] = channels[index % channels.size()].zeroPoint;
    return Tensor::from(shape, std::move(values)).castTo(type);
}

} // namespace

ModelDraft::ModelDraft(Model prepared)
    : model(std::move(prepared))
    , names(model)
    , constants(names)
{
}

NodeEmitter::NodeEmitter(ModelDraft& draft)
    : m_draft(&draft)
{
}

void NodeEmitter::serve(const Node& node)
{
    m_origins = node.origins;
}

std::string NodeEmitter::nameAfter(const std::string& value, std::string_view suffix)
{
    return m_draft->names.make(nameEnding(value).append(suffix));
}

std::string NodeEmitter::constant(const Tensor& tensor, const std::string& value, std::string_view suffix)
{
    return m_draft->constants.add(tensor, nameEnding(value).append(suffix));
}

std::string NodeEmitter::integers(const Tensor& values, const std::string& weight)
{
    if (m_draft->sharesTransposes && m_draft->constants.find(values).empty()) {
        if (const std::string twin = m_draft->constants.findTransposed(values); !twin.empty())
            return once("Transpose", {twin}, weight, "_q", {{"perm", Shape{1, 0}}});
    }
    return storedIntegers(values, weight);
}

std::string NodeEmitter::storedIntegers(const Tensor& values, const std::string& weight)
{
    return m_draft->floatWeights.emplace(constant(values, weight, "_q"), weight).first->first;
}

std::string NodeEmitter::scales(std::span<const Affine> channels, const Shape& shape, const std::string& value)
{
    std::vector<float> values(elementCount(shape));
    for (size_t index = 0; index < values.size(); ++index)
        values[index] = channels[index % channels.size()].scale;
    return constant(Tensor::from(shape, std::move(values)), value, "_s");
}

std::string NodeEmitter::zeroPoints(std::span<const Affine> channels, const Shape& shape, DataType type)
{
    return m_draft->constants.add(zeroPointTensor(channels, shape, type), "zp");
}

std::string NodeEmitter::weightZeroPoints(const std::string& integers, std::span<const Affine> channels,
                                          const Shape& shape, DataType type)
{
    return m_draft->constants.addFor(integers, zeroPointTensor(channels, shape, type), "zp");
}

void NodeEmitter::append(Node node)
{
    if (node.id == noNode) {
        node.id = m_draft->model.newNodeId();
        node.origins = m_origins;
    }
    m_nodes.push_back(std::move(node));
}

std::string NodeEmitter::append(std::string op, std::vector<std::string> inputs, std::string output,
                                Attributes attributes)
{
    append(
        {.op = std::move(op), .inputs = std::move(inputs), .outputs = {output}, .attributes = std::move(attributes)});
    return output;
}

std::string NodeEmitter::once(const std::string& op, const std::vector<std::string>& inputs, const std::string& value,
                              std::string_view suffix, Attributes attributes, int variant)
{
    std::string& output = m_made[{op, inputs, variant}];
    if (output.empty())
        output = append(op, inputs, nameAfter(value, suffix), std::move(attributes));
    return output;
}

std::string NodeEmitter::toFloat(const std::string& integers, const std::string& value)
{
    return once("Cast", {integers}, value, "_f", {{"to", static_cast<std::int64_t>(DataType::Float)}});
}

std::string NodeEmitter::transposedIf(bool transposed, const std::string& matrix)
{
    return transposed ? once("Transpose", {matrix}, matrix, "_t", {{"perm", Shape{1, 0}}}) : matrix;
}

std::string NodeEmitter::times(const std::string& value, float factor)
{
    return factor == 1 ? value : once("Mul", {value, constant(Tensor::scalar(factor), value, "_k")}, value, "_m");
}

RoundedValue NodeEmitter::roundTrip(const std::string& value, IntegerEncoding encoding, std::string output)
{
    const auto& [affine, type] = encoding;
    // The standard operators take 16 bits only from opset 21.
    const bool standard = bitsPerElement(type) <= 8 || m_draft->model.opset() >= 21;
    if (!standard)
        importMicrosoftDomain();
    const std::string domain = standard ? "" : microsoftDomain;
    const std::string recalled = output.empty() ? value : output;
    const std::string scale = scales({&affine, 1}, {}, recalled);
    const std::string zeroPoint = zeroPoints({&affine, 1}, {}, type);
    const std::string quantized = nameAfter(recalled, "_q");
    if (output.empty())
        output = nameAfter(value, "_dq");
    append({.op = "QuantizeLinear", .domain = domain, .inputs = {value, scale, zeroPoint}, .outputs = {quantized}});
    append({.op = "DequantizeLinear", .domain = domain, .inputs = {quantized, scale, zeroPoint}, .outputs = {output}});
    return {quantized, output};
}

NodeEmitter::DynamicValue NodeEmitter::quantizeAtRunTime(const std::string& value)
{
    DynamicValue& made = m_dynamicValues[value];
    if (made.integers.empty()) {
        made = {nameAfter(value, "_q"), nameAfter(value, "_s"), nameAfter(value, "_zp")};
        append(
            {.op = "DynamicQuantizeLinear", .inputs = {value}, .outputs = {made.integers, made.scale, made.zeroPoint}});
    }
    return made;
}

void NodeEmitter::importMicrosoftDomain()
{
    m_draft->model.opsets.emplace(microsoftDomain, 1);
}

std::vector<Node> NodeEmitter::takeNodes()
{
    return std::move(m_nodes);
}

} // namespace ql
