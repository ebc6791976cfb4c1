#include "core/write/weight_forms.h"

#include "core/base/error.h"
#include "core/weights/transposition.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace ql {
namespace {

/// The shape in which the scales broadcast against the weight.
Shape broadcastShape(const QuantizedWeight& weight)
{
    if (!weight.axis)
        return {};
    Shape shape(weight.values.rank() - *weight.axis, 1);
    shape.front() = std::ssize(weight.channels);
    return shape;
}

std::string floatZeroPoints(NodeEmitter& emitter, const QuantizedWeight& weight)
{
    return emitter.zeroPoints(weight.channels, broadcastShape(weight), DataType::Float);
}

std::int64_t outputChannelsOf(const Node& node, const Shape& weight, const Tensor& bias)
{
    // A product's bias may be broadcast along its columns.
    if (node.is("Gemm") || (node.is("MatMul") && weight.size() > 1))
        return node.integer("transB", 0) != 0 ? weight.front() : weight.back();
    return bias.size();
}

NodeEmitter::Attributes axisAttribute(std::optional<int> axis)
{
    if (!axis)
        return {};
    return {{"axis", std::int64_t(*axis)}};
}

} // namespace

bool hasZeroPoints(const QuantizedWeight& weight)
{
    return std::ranges::any_of(weight.channels, [](Affine channel) { return channel.zeroPoint != 0; });
}

NodeEmitter::DynamicValue storedOperand(NodeEmitter& emitter, const PlannedWeight& weight, bool transposed)
{
    const QuantizedWeight& quantized = *weight.quantized;
    const std::string& name = weight.plan->tensor;
    const Shape shape = quantized.axis ? Shape{std::ssize(quantized.channels)} : Shape{};
    const std::string integers =
        emitter.integers(transposed ? transposedBytes(quantized.values) : quantized.values, name);
    return {integers, emitter.scales(quantized.channels, shape, name),
            emitter.weightZeroPoints(integers, quantized.channels, shape, quantized.values.type())};
}

std::string writeDequantizeLinear(NodeEmitter& emitter, const PlannedWeight& weight)
{
    const auto [integers, scales, zeroPoints] = storedOperand(emitter, weight, false);
    const std::optional<int> axis = weight.quantized->axis;
    return emitter.once("DequantizeLinear", {integers, scales, zeroPoints}, weight.plan->tensor, "_dq",
                        axisAttribute(axis), axis.value_or(-1));
}

std::string writeCastAndMul(NodeEmitter& emitter, const PlannedWeight& weight)
{
    const QuantizedWeight& quantized = *weight.quantized;
    const std::string& name = weight.plan->tensor;
    std::string steps = emitter.toFloat(emitter.integers(quantized.values, name), name);
    if (hasZeroPoints(quantized))
        steps = emitter.once("Sub", {steps, floatZeroPoints(emitter, quantized)}, name, "_c");
    return emitter.once("Mul", {steps, emitter.scales(quantized.channels, broadcastShape(quantized), name)}, name,
                        "_dq");
}

bool canGatherFirst(const Node& node, const PlannedWeight& weight)
{
    const std::int64_t axis = node.integer("axis", 0);
    return node.is("Gather") && weight.plan->input == 0
        && (!weight.quantized->axis
            || *weight.quantized->axis >= (axis < 0 ? axis + weight.quantized->values.rank() : axis));
}

void writeGatherFirst(NodeEmitter& emitter, Node node, const PlannedWeight& weight)
{
    const QuantizedWeight& table = *weight.quantized;
    const std::string& name = weight.plan->tensor;
    const std::string output = node.output(0);
    const std::string indices = node.input(1);
    const std::int64_t axis = node.integer("axis", 0);
    const bool perRow = table.axis == (axis < 0 ? axis + table.values.rank() : axis);
    const auto forGatheredRows = [&](const std::string& perChannel, std::string_view suffix) {
        return perRow ? emitter.once("Gather", {perChannel, indices}, output, suffix) : perChannel;
    };

    const std::string rows = emitter.nameAfter(output, "_q");
    node.inputs[0] = emitter.integers(table.values, name);
    node.outputs = {rows};
    emitter.append(std::move(node));

    std::string steps = emitter.toFloat(rows, output);
    if (hasZeroPoints(table))
        steps = emitter.once("Sub", {steps, forGatheredRows(floatZeroPoints(emitter, table), "_zp")}, output, "_c");
    emitter.append("Mul", {steps, forGatheredRows(emitter.scales(table.channels, broadcastShape(table), name), "_s")},
                   output);
}

std::string writeInt32Bias(NodeEmitter& emitter, const Node& kernel, const QuantizedWeight& weight, float inputScale,
                           const Tensor& bias, const std::string& name)
{
    const std::int64_t count = outputChannelsOf(kernel, weight.values.shape(), bias);
    if (bias.size() != 1 && (bias.size() != count || bias.shape().back() != count))
        return {};

    const std::vector<float> real = bias.toFloats();
    std::vector<std::int32_t> steps(count);
    std::vector<Affine> channels(count);
    for (size_t channel = 0; channel < steps.size(); ++channel) {
        // A grouped ConvTranspose has one set of scales, which each group repeats.
        const double scale = double(inputScale) * weight.channels[channel % weight.channels.size()].scale;
        const double rounded = std::nearbyint(real[channel % real.size()] / scale);
        if (!(std::abs(rounded) <= std::numeric_limits<std::int32_t>::max())) {
            throw Error(
                ErrorKind::Unsupported, {},
                Message::tr("The bias of “%1” does not fit in 32 bits in channel %2.").arg(kernel.label()).arg(channel),
                Message::tr("Keep that node in float."));
        }
        steps[channel] = static_cast<std::int32_t>(rounded);
        channels[channel].scale = std::max(static_cast<float>(scale), std::numeric_limits<float>::min());
    }

    // An Add's constant keeps its rank, which may decide that of the sum.
    Shape shape(kernel.is("MatMul") ? std::max(bias.rank(), 1) : 1, 1);
    shape.back() = count;
    const std::optional<int> axis = weight.axis ? std::optional(int(shape.size()) - 1) : std::nullopt;
    return emitter.once("DequantizeLinear",
                        {emitter.constant(Tensor::from(shape, std::move(steps)), name, "_q"),
                         emitter.scales(channels, axis ? Shape{count} : Shape{}, name)},
                        name, "_dq", axisAttribute(axis));
}

} // namespace ql
