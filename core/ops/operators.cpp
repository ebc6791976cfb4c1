#include "core/ops/operators.h"

#include "core/base/error.h"

#include <QStringList>

#include <algorithm>
#include <limits>
#include <numeric>

namespace ql {

IntegerRange wholeRangeOf(DataType type)
{
    const std::int32_t count = bitsPerElement(type) == 16 ? 65536 : 256;
    const std::int32_t low = type == DataType::Int8 || type == DataType::Int16 ? -count / 2 : 0;
    return {low, low + count - 1};
}

QString integerRangeText(IntegerRange range)
{
    return u"%1..%2"_s.arg(range.low).arg(range.high);
}

std::vector<int> dataInputsOf(const Node& node)
{
    const InputRoles& roles = operatorOf(node).inputs;
    const bool all = !node.domain.empty() || roles.dataCount == noInput;
    std::vector<int> inputs(all ? node.inputs.size() : roles.dataCount);
    std::iota(inputs.begin(), inputs.end(), roles.firstData);
    return inputs;
}

const std::string& firstVariableInput(const Node& node, const GraphIndex& index)
{
    const auto found = std::ranges::find_if(
        node.inputs, [&](const std::string& input) { return !input.empty() && !index.isConstant(input); });
    return node.input(found - node.inputs.begin());
}

const std::string& weightOf(const Node& node)
{
    return node.input(operatorOf(node).inputs.weight);
}

const std::string& biasOf(const Node& node)
{
    return node.input(operatorOf(node).inputs.bias);
}

WeightAxes weightAxesOf(const Node& node, int rank)
{
    WeightAxes axes = operatorOf(node).axes;
    if (computes(node, op::LooksUp))
        axes.output = static_cast<int>(node.integer(hasTrait(node, op::UnpacksWeights) ? "gather_axis" : "axis", 0));
    if (node.integer("transB", 0) != 0)
        std::swap(axes.output, axes.reduction);
    return {axes.output + (axes.output < 0 ? rank : 0), axes.reduction + (axes.reduction < 0 ? rank : 0)};
}

bool isDepthwise(const Node& node, const Shape& weight)
{
    return hasTrait(node, op::Convolves) && weight.size() > 2 && weight[1] == 1
        && weight[0] == node.integer("group", 1);
}

bool isPlainLayer(const Node& node, const Tensor& weight)
{
    return hasTrait(node, op::Convolves)
        || (hasTrait(node, op::MatrixProduct) && weight.rank() == 2 && node.integer("transA", 0) == 0);
}

bool isPointwise(const Node& node)
{
    const OperatorFamily family = operatorOf(node).family;
    return (family == OperatorFamily::Activation || family == OperatorFamily::Arithmetic)
        && !hasTrait(node, op::SharesOutScores | op::GivesLogProbabilities | op::IntegerKernel) && !node.is("Hardmax");
}

bool padsInput(const Node& layer, const Shape& weight)
{
    if (layer.string("auto_pad").starts_with("SAME"))
        return elementCount(weight) > weight[0] * weight[1];
    return !std::ranges::all_of(layer.integers("pads", {}), std::logical_not());
}

bool copiesInputValues(const Node& node)
{
    return hasTrait(node, op::MovesValues | op::Joins)
        || (hasTrait(node, op::Resamples) && node.string("mode", "nearest") == "nearest");
}

bool isWeightedNode(const Node& node, const GraphIndex& index)
{
    const Tensor* table = hasTrait(node, op::LooksUp) ? index.constant(weightOf(node)) : nullptr;
    return hasTrait(node, op::Weighted) || (table && table->rank() == 2 && isFloating(table->type()));
}

bool appliesConstant(const Node& node, op::Trait traits, const GraphIndex& index)
{
    return hasTrait(node, traits) && (index.isConstant(node.input(0)) || index.isConstant(node.input(1)));
}

bool isLayerTail(const Node& node, const GraphIndex& index)
{
    return hasTrait(node, op::AffinePerChannel | op::Clamps | op::PassesThrough)
        || appliesConstant(node, op::Adds | op::Scales, index);
}

std::optional<Precision> builtInPrecision(const Node& node)
{
    if (hasTrait(node, op::StaticKernel))
        return Precision::Int8;
    if (hasTrait(node, op::DynamicKernel))
        return Precision::Dynamic;
    return hasTrait(node, op::UnpacksWeights) ? std::optional(Precision::WeightsOnly) : std::nullopt;
}

QString shortOperatorName(std::string_view op)
{
    return toQString(op).replace(u"Normalization"_s, u"Norm"_s);
}

QString chainTitle(std::span<const Node* const> nodes)
{
    QStringList names;
    for (const Node* node : nodes)
        names.append(shortOperatorName(node->op));
    return names.join(u'+');
}

std::optional<std::vector<float>> smallConstant(const GraphIndex& index, const std::string& tensor, std::int64_t limit)
{
    const Tensor* constant = index.constant(tensor);
    if (const Node* cast = index.producer(tensor); !constant && cast && cast->isAnyOf({"Cast", "CastLike", "Identity"}))
        constant = index.constant(cast->input(0));
    if (!constant || constant->size() < 1 || constant->size() > limit)
        return std::nullopt;
    try {
        return constant->toFloats();
    } catch (const Error&) {
        // Loading has reported the missing file, and the graph must still be shown.
        return std::nullopt;
    }
}

std::optional<Range> activationBounds(const Node& node, const GraphIndex& index)
{
    constexpr float infinity = std::numeric_limits<float>::infinity();
    if (node.is("Relu"))
        return Range{0, infinity};
    if (!node.is("Clip"))
        return std::nullopt;

    std::array bounds{node.real("min", -infinity), node.real("max", infinity)};
    for (size_t end = 0; end < bounds.size(); ++end) {
        if (node.input(end + 1).empty())
            continue;
        const auto value = smallConstant(index, node.input(end + 1), 1);
        if (!value)
            return std::nullopt;
        bounds.at(end) = value->front();
    }
    return Range{bounds[0], bounds[1]};
}

std::optional<Shape> knownShape(const GraphIndex& index, const std::string& tensor)
{
    if (const Tensor* constant = index.constant(tensor))
        return constant->shape();
    const ValueType type = index.typeOf(tensor);
    if (!type.dimensions)
        return std::nullopt;
    Shape shape;
    for (const Dimension& dimension : *type.dimensions)
        shape.push_back(dimension.size);
    return shape;
}

} // namespace ql
