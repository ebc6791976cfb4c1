#include "core/passes/channel_affine.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

/// scale = gamma / sqrt(variance + epsilon), shift = beta - mean × scale
std::optional<ChannelAffine> batchNormAffine(const Node& node, const OutputChannels& channels, const GraphIndex& index)
{
    if (channels.axis != 1 || node.integer("training_mode", 0) != 0 || !node.output(1).empty())
        return std::nullopt;
    std::vector<std::vector<float>> operands;
    for (size_t input = 1; input <= 4; ++input) {
        const Tensor* operand = index.constant(node.input(input));
        if (!operand || operand->shape() != Shape{channels.count})
            return std::nullopt;
        operands.push_back(operand->toFloats());
    }
    const double epsilon = node.real("epsilon", 1e-5F);
    ChannelAffine affine;
    for (std::int64_t channel = 0; channel < channels.count; ++channel) {
        affine.scale.push_back(operands[0][channel] / std::sqrt(operands[3][channel] + epsilon));
        affine.shift.push_back(operands[1][channel] - operands[2][channel] * affine.scale.back());
    }
    return affine;
}

bool variesAlongChannelsOnly(const Tensor& operand, const OutputChannels& channels)
{
    const int axis = channels.axis - (channels.rank - operand.rank());
    return operand.rank() <= channels.rank
        && (operand.size() == 1
            || (axis >= 0 && operand.size() == channels.count && operand.shape()[axis] == channels.count));
}

std::optional<ChannelAffine> arithmeticAffine(const Node& node, const std::string& data, const OutputChannels& channels,
                                              const GraphIndex& index)
{
    const bool dataFirst = node.input(0) == data;
    const bool shifts = node.is("Add") || (node.is("Sub") && dataFirst);
    const bool scales = node.is("Mul") || (node.is("Div") && dataFirst);
    const Tensor* operand = index.constant(node.input(dataFirst ? 1 : 0));
    if (!(shifts || scales) || !operand || !variesAlongChannelsOnly(*operand, channels))
        return std::nullopt;
    const std::vector<float> values = operand->toFloats();
    ChannelAffine affine{std::vector<double>(channels.count, 1), std::vector<double>(channels.count, 0)};
    for (size_t channel = 0; channel < affine.scale.size(); ++channel) {
        const double value = values[channel % values.size()];
        if (shifts)
            affine.shift[channel] = node.is("Add") ? value : -value;
        else
            affine.scale[channel] = node.is("Mul") ? value : 1 / value;
    }
    return affine;
}

} // namespace

std::optional<ChannelAffine> channelAffineOf(const Node& node, const std::string& data, const OutputChannels& channels,
                                             const GraphIndex& index)
{
    std::optional<ChannelAffine> affine = node.is("BatchNormalization") ? batchNormAffine(node, channels, index)
                                                                        : arithmeticAffine(node, data, channels, index);
    const auto isFinite = [](double value) { return std::isfinite(value); };
    if (affine && !(std::ranges::all_of(affine->scale, isFinite) && std::ranges::all_of(affine->shift, isFinite)))
        return std::nullopt;
    return affine;
}

} // namespace ql
