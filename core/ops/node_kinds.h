#pragma once

#include "core/model/graph_index.h"

#include <initializer_list>

namespace ql {

/// Of any domain, since the runtime has operators of its own under the standard names. False for null.
bool opIsAmong(const Node* node, std::initializer_list<std::string_view> ops);

/// QuantizeLinear, DequantizeLinear and DynamicQuantizeLinear.
bool isConversion(const Node& node);
/// Whether the node only picks, joins or rearranges values.
bool copiesInputValues(const Node& node);
/// Whether it multiplies by weights, or looks them up.
bool isWeightedNode(const Node& node, const GraphIndex& index);
/// Whether a quantizer may merge it into the node before: a BatchNorm, a bias or an activation that only clamps.
bool isLayerTail(const Node& node, const GraphIndex& index);
/// The first input that is no constant.
const std::string& firstVariableInput(const Node& node, const GraphIndex& index);

/// The float operator that a node computes: "Conv" for QLinearConv, ConvInteger, FusedConv and Conv itself.
std::string floatOperatorOf(const Node& node);

} // namespace ql
