// Before: an operator that Qualcomm's NPU lacks on 16-bit integers, or gets wrong there.
// After:  the same in operators that it has.

#include "core/ops/operators.h"
#include "core/passes/channel_affine.h"
#include "core/passes/integers/graph_rewriter.h"

#include <cmath>

namespace ql {
namespace {

/// The shape in which one value for each channel meets a tensor of `shape`.
Shape alongChannels(const Shape& shape)
{
    Shape along(shape.size() - 1, 1);
    along.front() = shape[1];
    return along;
}

void spellOutBatchNorm(const Node& node, const Shape& shape, GraphRewriter& graph)
{
    const OutputChannels channels{.count = shape.size() > 1 ? shape[1] : 0, .rank = static_cast<int>(shape.size())};
    const std::optional<ChannelAffine> affine = channelAffineOf(node, node.input(0), channels, graph.index());
    if (!affine)
        return;
    graph.replace(node);
    const auto stored = [&](const std::vector<double>& values) {
        return graph.constant(Tensor::from(alongChannels(shape), std::vector<float>(values.begin(), values.end())));
    };
    const std::string scaled = graph.add("Mul", {node.input(0), stored(affine->scale)});
    graph.add("Add", {scaled, stored(affine->shift)});
}

void spellOutGroupNorm(const Node& node, const Shape& shape, GraphRewriter& graph)
{
    const Tensor* gain = graph.index().constant(node.input(1));
    const Tensor* shift = graph.index().constant(node.input(2));
    if (!gain || !shift || shape.size() < 2 || gain->size() != shape[1] || shift->size() != shape[1])
        return;
    const std::int64_t groups = node.integer("num_groups", 1);
    graph.replace(node);
    const auto filled = [&](float value) { return graph.constant(Tensor::from({groups}, std::vector(groups, value))); };
    std::string value = graph.add("Reshape", {node.input(0), graph.integers({shape[0], groups, -1})});
    value =
        graph.add("InstanceNormalization", {value, filled(1), filled(0)}, {{"epsilon", node.real("epsilon", 1e-5F)}});
    value = graph.add("Reshape", {value, graph.integers(shape)});
    value = graph.add("Mul", {value, graph.constant(gain->reshaped(alongChannels(shape)))});
    graph.add("Add", {value, graph.constant(shift->reshaped(alongChannels(shape)))});
}

/// The kernel takes the last axis only by that name.
void nameLastAxis(const Node& node, const Shape& shape, GraphRewriter& graph)
{
    if (node.integer("axis", -1) != std::ssize(shape) - 1 || node.outputs.size() > 1)
        return;
    graph.replace(node);
    graph.add(node.op, node.inputs, {{"epsilon", node.real("epsilon", 1e-5F)}});
}

/// On 16 bits the kernel gives nonsense for an odd power of a negative number.
void spellOutPower(const Node& node, const Shape& shape, GraphRewriter& graph)
{
    constexpr double highestProduct = 8;
    const double exponent = graph.numberIn(node.input(1)).value_or(0);
    const bool isProduct = exponent >= 2 && exponent <= highestProduct && exponent == std::floor(exponent);
    if ((!isProduct && exponent != 0.5) || graph.shapeOf(node.output(0)) != shape)
        return;
    graph.replace(node);
    std::string power = isProduct ? node.input(0) : graph.add("Sqrt", {node.input(0)});
    for (int factors = 1; factors < exponent; ++factors)
        power = graph.add("Mul", {power, node.input(0)});
}

void spellOutPRelu(const Node& node, const Shape& /*shape*/, GraphRewriter& graph)
{
    graph.replace(node);
    const std::string above = graph.add("Relu", {node.input(0)});
    const std::string below = graph.add("Sub", {node.input(0), above});
    graph.add("Add", {above, graph.add("Mul", {below, node.input(1)})});
}

void spellOutSum(const Node& node, const Shape& /*shape*/, GraphRewriter& graph)
{
    if (node.inputs.size() < 2)
        return;
    graph.replace(node);
    std::string sum = node.input(0);
    for (const std::string& term : std::span(node.inputs).subspan(1))
        sum = graph.add("Add", {sum, term});
    if (node.is("Mean"))
        graph.add("Mul", {sum, graph.constant(Tensor::scalar(1 / static_cast<float>(node.inputs.size())))});
}

void spellOutSumOfSquares(const Node& node, const Shape& /*shape*/, GraphRewriter& graph)
{
    graph.replace(node);
    std::vector<std::string> inputs = node.inputs;
    inputs[0] = graph.add("Mul", {node.input(0), node.input(0)});
    const std::string sum = graph.add("ReduceSum", inputs, node.attributes);
    if (node.is("ReduceL2"))
        graph.add("Sqrt", {sum});
}

void spellOutMish(const Node& node, const Shape& /*shape*/, GraphRewriter& graph)
{
    graph.replace(node);
    graph.add("Mul", {node.input(0), graph.add("Tanh", {graph.add("Softplus", {node.input(0)})})});
}

/// After an Add or a Mul, the NPU leaves a Clip to the output's range, and every range holds zero.
void spellOutClip(const Node& node, const Shape& /*shape*/, GraphRewriter& graph)
{
    const std::optional<Range> bounds = activationBounds(node, graph.index());
    if (bounds && bounds->low <= 0 && bounds->high >= 0)
        return;
    graph.replace(node);
    const std::string value = node.input(1).empty() ? node.input(0) : graph.add("Max", {node.input(0), node.input(1)});
    if (!node.input(2).empty())
        graph.add("Min", {value, node.input(2)});
}

using SpellingOut = void (*)(const Node&, const Shape&, GraphRewriter&);

SpellingOut spellingOutOf(const Node& node)
{
    static const std::map<std::string_view, SpellingOut> ways{{"BatchNormalization", spellOutBatchNorm},
                                                              {"GroupNormalization", spellOutGroupNorm},
                                                              {"LayerNormalization", nameLastAxis},
                                                              {"Clip", spellOutClip},
                                                              {"Pow", spellOutPower},
                                                              {"PRelu", spellOutPRelu},
                                                              {"Sum", spellOutSum},
                                                              {"Mean", spellOutSum},
                                                              {"ReduceL2", spellOutSumOfSquares},
                                                              {"ReduceSumSquare", spellOutSumOfSquares},
                                                              {"Mish", spellOutMish}};
    return node.domain.empty() ? valueIn(ways, node.op) : nullptr;
}

} // namespace

bool isSpelledOut(const Node& node)
{
    return spellingOutOf(node) != nullptr;
}

void spellOutOperator(const Node& node, GraphRewriter& graph)
{
    const SpellingOut spellOut = spellingOutOf(node);
    const std::optional<Shape> shape = spellOut ? graph.shapeOf(node.input(0)) : std::nullopt;
    if (shape && graph.index().typeOf(node.input(0)).element == DataType::Float)
        spellOut(node, *shape, graph);
}

} // namespace ql
