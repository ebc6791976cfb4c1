#pragma once

#include "core/ops/costs.h"

/// The few words that fit on a node or an edge.
namespace ql {

struct BlockFormat;

/// A name from a model as one line that is safe in XML: control characters are replaced, and a huge one is cut.
QString displayText(std::string_view name);

/// "f32", "u8"
QString shortTypeName(DataType type);
/// "f32 N×3×224×224". Empty where nothing is known.
QString typeCaption(const ValueType& type);
/// The values of a tiny constant, otherwise its shape, with its type unless that is float32.
QString constantCaption(const Tensor& tensor);
/// "576×1536, 4-bit blocks of 32"
QString blockWeightCaption(const Shape& shape, const BlockFormat& format);
/// The attributes that tell most: "3×3 /2" for a Conv with that kernel and stride.
QString attributeCaption(const Node& node, const GraphIndex& index);

/// "25.6M"
QString shortCount(std::int64_t count);
/// With "≥" where unknown dimensions hide some, and "?" where they hide all.
QString macsCaption(const Cost& cost);

} // namespace ql
