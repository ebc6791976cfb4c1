#pragma once

#include "core/model/graph_index.h"
#include "core/scheme/settings.h"

#include <initializer_list>

/// What holds for ONNX's operators and integer types on every target.
namespace ql {

IntegerRange wholeRangeOf(DataType type);
/// "0..255"
QString integerRangeText(IntegerRange range);

/// Whether the node is one of these operators of the standard domain.
bool isAnyOf(const Node& node, std::initializer_list<std::string_view> ops);
bool isMatrixProduct(const Node& node);
bool isRecurrent(const Node& node);
/// Convolutions, matrix products and recurrent layers.
bool isWeightedOperator(const Node& node);
/// It rearranges or picks values, and computes no new ones.
bool onlyMovesValues(const Node& node);
/// QLinearConv, MatMulInteger and their like, of any domain.
bool isIntegerOperator(const Node& node);
bool isQuantizeNode(const Node* node);
bool isDequantizeNode(const Node* node);

/// The inputs that carry data or weights, and not a bias, shape, index or bound.
std::vector<int> dataInputsOf(const Node& node);
/// "BatchNorm" for BatchNormalization.
QString shortOperatorName(std::string_view op);
/// "Conv+BatchNorm+Relu"
QString chainTitle(std::span<const Node* const> nodes);

/// The values of a constant that has at most `limit` of them, unless its weights file is missing.
std::optional<std::vector<float>> smallConstant(const GraphIndex& index, const std::string& tensor, std::int64_t limit);
/// The bounds of a Relu, or of a Clip whose bounds are constant. An open end is infinite.
std::optional<Range> activationBounds(const Node& node, const GraphIndex& index);
/// Sizes are −1 where unknown, and it is absent where even the rank is.
std::optional<Shape> knownShape(const GraphIndex& index, const std::string& tensor);

} // namespace ql
