#pragma once

#include "core/model/graph.h"

#include <algorithm>

namespace ql {

/// Whether the node is one of these operators, as ONNX or ONNX Runtime defines them.
inline bool hasOperator(const Node& node, std::initializer_list<std::string_view> ops)
{
    return (node.domain.empty() || node.domain.starts_with("com.microsoft"))
        && std::ranges::find(ops, node.op) != ops.end();
}

inline bool isRandom(const Node& node)
{
    return node.op.starts_with("Random") || node.is("Multinomial") || node.is("Bernoulli");
}

} // namespace ql
