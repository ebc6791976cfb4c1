#include "core/analysis/stored_weights.h"

#include "core/ops/node_kinds.h"
#include "core/parity/axis_split.h"

namespace ql {
namespace {

size_t weightInputOf(const Node& node)
{
    return node.is("Gather") ? 0 : 1;
}

std::optional<QuantizedWeight> assembleWeight(const Tensor* values, const Tensor* scales, const Tensor* zeroPoints,
                                              std::int64_t axis)
{
    if (!values || !scales || scales->size() == 0 || scales->rank() > 1)
        return std::nullopt;
    QuantizedWeight weight{.values = *values};
    if (scales->size() > 1) {
        axis += axis < 0 ? values->rank() : 0;
        if (axis < 0 || axis >= values->rank() || values->shape()[axis] != scales->size())
            return std::nullopt;
        weight.axis = static_cast<int>(axis);
    }
    for (std::int64_t at = 0; at < scales->size(); ++at) {
        const double zero = zeroPoints && zeroPoints->size() > 0 ? zeroPoints->valueAt(at % zeroPoints->size()) : 0;
        weight.channels.push_back({static_cast<float>(scales->valueAt(at)), static_cast<std::int32_t>(zero)});
    }
    return weight;
}

/// MatMulInteger and ConvInteger leave the scale to a Cast and a Mul after them.
const Tensor* scaleAfterIntegerProduct(const Node& node, const GraphIndex& index)
{
    const Node* cast = index.soleReader(node.output(0));
    const Node* rescale = opIsAmong(cast, {"Cast"}) ? index.soleReader(cast->output(0)) : nullptr;
    if (!opIsAmong(rescale, {"Mul"}))
        return nullptr;
    const Node* scales = index.producer(rescale->input(rescale->input(0) == cast->output(0) ? 1 : 0));
    if (!opIsAmong(scales, {"Mul"}))
        return nullptr;
    const Tensor* second = index.constant(scales->input(1));
    return second ? second : index.constant(scales->input(0));
}

} // namespace

std::optional<QuantizedWeight> storedWeightOf(const Node& node, const GraphIndex& index)
{
    const auto constant = [&](const Node& reader, size_t input) { return index.constant(reader.input(input)); };
    const bool channelsFirst = floatOperatorOf(node) == "Conv" || node.integer("transB", 0) != 0;
    const int axis = channelsFirst ? 0 : -1;
    if (opIsAmong(&node, {"QLinearConv", "QLinearMatMul", "QGemm"}))
        return assembleWeight(constant(node, 3), constant(node, 4), constant(node, 5), axis);
    if (opIsAmong(&node, {"MatMulInteger", "ConvInteger"}))
        return assembleWeight(constant(node, 1), scaleAfterIntegerProduct(node, index), constant(node, 3), axis);
    if (opIsAmong(&node, {"DynamicQuantizeMatMul"}))
        return assembleWeight(constant(node, 1), constant(node, 2), constant(node, 3), axis);
    if (!opIsAmong(&node, {"Conv", "ConvTranspose", "Gemm", "MatMul", "Gather"}))
        return std::nullopt;

    const Node* dequantize = index.producer(node.input(weightInputOf(node)));
    if (!opIsAmong(dequantize, {"DequantizeLinear"}))
        return std::nullopt;
    return assembleWeight(constant(*dequantize, 0), constant(*dequantize, 1), constant(*dequantize, 2),
                          dequantize->integer("axis", 1));
}

void readRealValues(const QuantizedWeight& weight, std::int64_t first, std::span<float> into)
{
    weight.values.readFloats(first, into);
    const AxisSplit split = splitAround(weight.values.shape(), weight.axis);
    size_t channel = static_cast<size_t>(first) / split.inner % split.length;
    size_t leftInChannel = split.inner - static_cast<size_t>(first) % split.inner;
    for (float& value : into) {
        const Affine& affine = weight.channels[channel];
        value = (value - static_cast<float>(affine.zeroPoint)) * affine.scale;
        if (--leftInChannel == 0) {
            leftInChannel = split.inner;
            channel = channel + 1 == split.length ? 0 : channel + 1;
        }
    }
}

const Tensor* floatWeightOf(const Node& node, const GraphIndex& index)
{
    const Tensor* weight = isWeightedNode(node, index) ? index.constant(node.input(weightInputOf(node))) : nullptr;
    return weight && isFloating(weight->type()) ? weight : nullptr;
}

} // namespace ql
