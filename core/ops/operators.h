#pragma once

#include "core/model/graph_index.h"
#include "core/ops/operator_table.h"
#include "core/scheme/plan.h"

/// What follows from the operator table together with a node's attributes and neighbours.
namespace ql {

IntegerRange wholeRangeOf(DataType type);
/// "0..255"
QString integerRangeText(IntegerRange range);

/// The inputs that carry data or weights, and not a bias, shape, index or bound.
std::vector<int> dataInputsOf(const Node& node);
/// The first input that is no constant.
const std::string& firstVariableInput(const Node& node, const GraphIndex& index);
/// These two are empty where the operator has none.
const std::string& weightOf(const Node& node);
const std::string& biasOf(const Node& node);
WeightAxes weightAxesOf(const Node& node, int rank);
/// One filter for each channel, which the runtime has kernels of their own for.
bool isDepthwise(const Node& node, const Shape& weight);
/// A convolution, or a product of untransposed rows with a matrix: the layers that can be rescaled and fitted.
bool isPlainLayer(const Node& node, const Tensor& weight);

/// Whether each number that it gives depends only on the numbers at the same place in its inputs.
bool isPointwise(const Node& node);
/// Whether a layer reads zeros beyond the edges of its input.
bool padsInput(const Node& layer, const Shape& weight);
/// Whether the node only picks, joins or rearranges values.
bool copiesInputValues(const Node& node);
/// Whether it multiplies by weights, or looks them up.
bool isWeightedNode(const Node& node, const GraphIndex& index);
/// An operator with any of `traits` that has a constant among its first two inputs.
bool appliesConstant(const Node& node, op::Trait traits, const GraphIndex& index);
/// Whether a quantizer may merge it into the node before: a BatchNorm, a bias or an activation that only clamps.
bool isLayerTail(const Node& node, const GraphIndex& index);
/// What an operator that exists only in quantized form computes in. Absent for all others.
std::optional<Precision> builtInPrecision(const Node& node);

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
