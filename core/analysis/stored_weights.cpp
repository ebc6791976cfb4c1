#include "core/analysis/stored_weights.h"

#include "core/ops/operators.h"
#include "core/ops/stored_constants.h"
#include "core/parity/axis_split.h"

#include <algorithm>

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

std::vector<Affine> channelsOfScales(const Tensor& scales, const Tensor* zeroPoints)
{
    std::vector<Affine> channels;
    for (std::int64_t at = 0; at < scales.size(); ++at) {
        const double zero = zeroPoints && zeroPoints->size() > 0 ? zeroPoints->valueAt(at % zeroPoints->size()) : 0;
        channels.push_back({static_cast<float>(scales.valueAt(at)), static_cast<std::int32_t>(zero)});
    }
    return channels;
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
    weight.channels = channelsOfScales(*scales, zeroPoints);
    return weight;
}

/// Mul(Cast(integers), scales), with a Sub of the zero points between the two where there are any.
std::optional<QuantizedWeight> castAndScaledWeightOf(const Node& scaling, const GraphIndex& index)
{
    const Node* cast = producerInScope(scaling.input(0), index);
    const Tensor* zeroPoints = hasTrait(cast, op::Subtracts) ? index.constant(cast->input(1)) : nullptr;
    if (zeroPoints)
        cast = producerInScope(cast->input(0), index);
    const Tensor* values = hasTrait(cast, op::Casts) ? index.constant(cast->input(0)) : nullptr;
    const Tensor* scales = index.constant(scaling.input(1));
    if (!values || !isInteger(values->type()) || !scales || scales->size() == 0 || scales->rank() > values->rank()
        || (zeroPoints && zeroPoints->size() != 1 && zeroPoints->shape() != scales->shape()))
        return std::nullopt;
    QuantizedWeight weight{.values = *values};
    if (scales->size() > 1) {
        const Shape& shape = scales->shape();
        const auto place = std::ranges::find(shape, scales->size());
        weight.axis = values->rank() - static_cast<int>(shape.end() - place);
        if (place == shape.end() || values->shape()[*weight.axis] != scales->size())
            return std::nullopt;
    }
    weight.channels = channelsOfScales(*scales, zeroPoints);
    return weight;
}

} // namespace

std::optional<QuantizedWeight> storedWeightOf(const Node& node, const GraphIndex& index)
{
    if (hasTrait(node, op::IntegerKernel))
        return integerWeightOf(node, index);
    if (!hasTrait(node, op::Convolution | op::MatrixProduct | op::LooksUp))
        return std::nullopt;
    const Node* source = producerInScope(weightOf(node), index);
    if (hasTrait(source, op::Scales))
        return castAndScaledWeightOf(*source, index);
    return hasTrait(source, op::Dequantizes) ? integerWeightOf(*source, index) : std::nullopt;
}

void readRealValues(const QuantizedWeight& weight, std::int64_t first, std::span<float> into)
{
    weight.values.readFloats(first, into);
    if (!weight.axis && weight.channels.front() == Affine())
        return;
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

std::optional<FloatWeight> floatWeightBehind(const Node& node, const GraphIndex& index)
{
    if (const Tensor* weight = floatWeightOf(node, index))
        return FloatWeight{&node, weightOf(node), *weight};
    const Node* turn = hasTrait(node, op::MatrixProduct) ? producerInScope(weightOf(node), index) : nullptr;
    const Tensor* matrix = swapsMatrixAxes(turn) ? index.constant(turn->input(0)) : nullptr;
    if (!matrix || matrix->rank() != 2 || !isFloating(matrix->type()))
        return std::nullopt;
    return FloatWeight{&node, turn->input(0), *matrix, true};
}

std::optional<BlockWeight> laidOutLike(const FloatWeight& twin, const BlockWeight& weight, const Node& reader)
{
    const bool otherAxes =
        computes(reader, op::MatrixProduct) && weightAxesOf(reader, 2).output != weightAxesOf(*twin.reader, 2).output;
    BlockWeight laidOut = weight.shape.size() == 2 && otherAxes != twin.isTransposed ? weight.transposed() : weight;
    return laidOut.shape == twin.values.shape() ? std::optional(std::move(laidOut)) : std::nullopt;
}

} // namespace ql
