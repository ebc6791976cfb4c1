#pragma once

#include "core/model/graph_index.h"

#include <algorithm>

namespace ql {

/// Whether the node is one of these operators, as ONNX or ONNX Runtime defines them.
inline bool hasOperator(const Node& node, std::initializer_list<std::string_view> ops)
{
    return (node.domain.empty() || node.domain.starts_with("com.microsoft"))
        && std::ranges::find(ops, node.op) != ops.end();
}

/// Dropout is random only in training mode, which an input gives.
inline bool isRandom(const Node& node, const GraphIndex& index)
{
    if (node.is("Dropout") && !node.input(2).empty()) {
        const Tensor* training = index.constant(node.input(2));
        return !training || (training->size() == 1 && training->valueAt(0) != 0);
    }
    return node.op.starts_with("Random") || node.is("Multinomial") || node.is("Bernoulli");
}

/// The first output that is not omitted. A recurrent layer may give only its last state.
inline const std::string& mainOutput(const Node& node)
{
    return node.output(std::ranges::find_if_not(node.outputs, &std::string::empty) - node.outputs.begin());
}

} // namespace ql
