#include "core/analysis/stored_weights.h"

#include "core/ops/operators.h"
#include "core/parity/axis_split.h"

namespace ql {
namespace {

const Tensor* scaleAfterIntegerProduct(const Node& node, const GraphIndex& index)
{
    const Node* cast = index.soleReader(node.output(0));
    const Node* rescale = hasTrait(cast, op::Casts) ? index.soleReader(cast->output(0)) : nullptr;
    if (!hasTrait(rescale, op::Scales))
        return nullptr;
    const Node* scales = index.producer(rescale->input(rescale->input(0) == cast->output(0) ? 1 : 0));
    if (!hasTrait(scales, op::Scales))
        return nullptr;
    const Tensor* second = index.constant(scales->input(1));
    return second ? second : index.constant(scales->input(0));
}

/// Of an integer kernel, or of a DequantizeLinear.
std::optional<QuantizedWeight> integerWeightOf(const Node& node, const GraphIndex& index)
{
    const InputRoles& roles = operatorOf(node).inputs;
    const Tensor* values = index.constant(node.input(roles.weight));
    const Tensor* scales = hasTrait(node, op::LeavesSums) ? scaleAfterIntegerProduct(node, index)
                                                          : index.constant(node.input(roles.weightScale));
    const Tensor* zeroPoints = index.constant(node.input(roles.weightZeroPoint));
    if (!values || !scales || scales->size() == 0 || scales->rank() > 1)
        return std::nullopt;
    QuantizedWeight weight{.values = *values};
    if (scales->size() > 1) {
        std::int64_t axis =
            hasTrait(node, op::Dequantizes) ? node.integer("axis", 1) : weightAxesOf(node, values->rank()).output;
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

} // namespace

std::optional<QuantizedWeight> storedWeightOf(const Node& node, const GraphIndex& index)
{
    if (hasTrait(node, op::IntegerKernel))
        return integerWeightOf(node, index);
    const Node* dequantize = index.producer(weightOf(node));
    const bool isLayer = hasTrait(node, op::Convolution | op::MatrixProduct | op::LooksUp);
    return isLayer && hasTrait(dequantize, op::Dequantizes) ? integerWeightOf(*dequantize, index) : std::nullopt;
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
    const Tensor* weight = isWeightedNode(node, index) ? index.constant(weightOf(node)) : nullptr;
    return weight && isFloating(weight->type()) ? weight : nullptr;
}

} // namespace ql
