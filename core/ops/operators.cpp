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

bool isAnyOf(const Node& node, std::initializer_list<std::string_view> ops)
{
    return node.domain.empty() && std::ranges::find(ops, std::string_view(node.op)) != ops.end();
}

bool isMatrixProduct(const Node& node)
{
    return isAnyOf(node, {"MatMul", "Gemm"});
}

bool isRecurrent(const Node& node)
{
    return isAnyOf(node, {"LSTM", "GRU", "RNN"});
}

bool isWeightedOperator(const Node& node)
{
    return isAnyOf(node, {"Conv", "ConvTranspose"}) || isMatrixProduct(node) || isRecurrent(node);
}

bool onlyMovesValues(const Node& node)
{
    return isAnyOf(node, {"Reshape", "Transpose", "Squeeze", "Unsqueeze", "Flatten", "Expand", "Tile", "Slice",
                          "Gather", "Split", "DepthToSpace", "SpaceToDepth", "MaxPool", "ReduceMax", "ReduceMin",
                          "Identity", "Dropout"});
}

bool isIntegerOperator(const Node& node)
{
    constexpr std::array others{"ConvInteger", "MatMulInteger",         "MatMulIntegerToFloat", "QGemm",
                                "QAttention",  "DynamicQuantizeMatMul", "DynamicQuantizeLSTM",  "MatMulNBits"};
    return node.op.starts_with("QLinear") || std::ranges::count(others, node.op) > 0;
}

bool isQuantizeNode(const Node* node)
{
    return node && (node->op == "QuantizeLinear" || node->op == "DynamicQuantizeLinear");
}

bool isDequantizeNode(const Node* node)
{
    return node && node->op == "DequantizeLinear";
}

std::vector<int> dataInputsOf(const Node& node)
{
    if (isRecurrent(node))
        return {0, 1, 2};
    if (isWeightedOperator(node) || node.is("PRelu"))
        return {0, 1};
    if (node.is("Where"))
        return {1, 2};
    if (node.domain.empty()
        && !isAnyOf(node, {"Add", "Sub", "Mul", "Div", "Concat", "Sum", "Mean", "Max", "Min", "Einsum"}))
        return {0};
    std::vector<int> all(node.inputs.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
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
    if (const Node* cast = index.producer(tensor);
        !constant && cast && isAnyOf(*cast, {"Cast", "CastLike", "Identity"}))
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
