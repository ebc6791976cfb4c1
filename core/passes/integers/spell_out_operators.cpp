// Before: an operator that Qualcomm's NPU lacks on 16-bit integers, or gets wrong there.
// After:  the same in operators that it has.

#include "core/ops/operators.h"
#include "core/passes/channel_affine.h"
#include "core/passes/integers/graph_rewriter.h"

#include <cmath>

namespace ql {
namespace {

constexpr size_t mostAxesOfNorm = 4;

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

/// The kernel takes a stored gain and shift along the last axis, and that axis only by the name -1.
void spellOutLayerNorm(const Node& node, const Shape& shape, GraphRewriter& graph)
{
    const std::int64_t given = node.integer("axis", -1);
    const std::int64_t axis = given < 0 ? given + std::ssize(shape) : given;
    if (node.outputs.size() > 1 || axis < 0 || axis >= std::ssize(shape))
        return;
    const std::int64_t width = elementCount(Shape(shape.begin() + axis, shape.end()));
    const GraphRewriter::Attributes attributes{{"epsilon", node.real("epsilon", 1e-5F)}};
    const auto isStoredRow = [&](const std::string& operand) {
        return operand.empty() || (graph.index().constant(operand) && graph.shapeOf(operand) == Shape{width});
    };
    graph.replace(node);
    if (axis + 1 == std::ssize(shape) && axis > 0 && shape.size() <= mostAxesOfNorm && isStoredRow(node.input(1))
        && isStoredRow(node.input(2))) {
        graph.add(node.op, node.inputs, attributes);
        return;
    }
    std::string value = graph.add("Reshape", {node.input(0), graph.integers({-1, width})});
    value = graph.add(node.op, {value, graph.constant(Tensor::from({width}, std::vector(width, 1.0F)))}, attributes);
    value = graph.add("Mul", {graph.add("Reshape", {value, graph.integers(shape)}), node.input(1)});
    if (!node.input(2).empty())
        graph.add("Add", {value, node.input(2)});
}

void spellOutInstanceNorm(const Node& node, const Shape& shape, GraphRewriter& graph)
{
    if (shape.size() <= mostAxesOfNorm)
        return;
    graph.replace(node);
    std::vector<std::string> inputs = node.inputs;
    inputs[0] = graph.add("Reshape", {node.input(0), graph.integers({shape[0], shape[1], -1})});
    graph.add("Reshape", {graph.add(node.op, inputs, node.attributes), graph.integers(shape)});
}

/// The kernel has no factors, and adds only a stored row to the product with a stored matrix.
void spellOutGemm(const Node& node, const Shape& /*shape*/, GraphRewriter& graph)
{
    const Tensor* bias = graph.index().constant(node.input(2));
    if (graph.index().constant(node.input(1)) && (node.input(2).empty() || (bias && bias->rank() == 1)))
        return;
    const auto operand = [&](size_t input, const char* flag) {
        return node.integer(flag, 0) == 0 ? node.input(input)
                                          : graph.add("Transpose", {node.input(input)}, {{"perm", Shape{1, 0}}});
    };
    const auto scaled = [&](const std::string& value, const char* name) {
        const float factor = node.real(name, 1);
        return factor == 1 ? value : graph.add("Mul", {value, graph.constant(Tensor::scalar(factor))});
    };
    graph.replace(node);
    const std::string product = scaled(graph.add("MatMul", {operand(0, "transA"), operand(1, "transB")}), "alpha");
    if (!node.input(2).empty())
        graph.add("Add", {product, scaled(node.input(2), "beta")});
}

std::string oneOver(const std::string& value, GraphRewriter& graph)
{
    return graph.add("Div", {graph.constant(Tensor::scalar(1.0F)), value});
}

/// The kernel is wrong for an input whose range ends far from 1.
void spellOutReciprocal(const Node& node, const Shape& /*shape*/, GraphRewriter& graph)
{
    graph.replace(node);
    oneOver(node.input(0), graph);
}

/// On 16 bits the kernel is coarse, and gives nonsense for an odd power of a negative number.
void spellOutPower(const Node& node, const Shape& shape, GraphRewriter& graph)
{
    constexpr double highestProduct = 8;
    const double exponent = graph.numberIn(node.input(1)).value_or(0);
    const double size = std::abs(exponent);
    const bool isProduct = exponent == -1 || (exponent >= 2 && exponent <= highestProduct && size == std::floor(size));
    if ((!isProduct && size != 0.5) || graph.shapeOf(node.output(0)) != shape)
        return;
    graph.replace(node);
    std::string power = isProduct ? node.input(0) : graph.add("Sqrt", {node.input(0)});
    for (int factors = 1; factors < size; ++factors)
        power = graph.add("Mul", {power, node.input(0)});
    if (exponent < 0)
        oneOver(power, graph);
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
                                                              {"LayerNormalization", spellOutLayerNorm},
                                                              {"InstanceNormalization", spellOutInstanceNorm},
                                                              {"Gemm", spellOutGemm},
                                                              {"Clip", spellOutClip},
                                                              {"Pow", spellOutPower},
                                                              {"Reciprocal", spellOutReciprocal},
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
