#pragma once

#include "core/model/model.h"

namespace ql {

/// An axis that counts the samples of a batch, or the tokens of a text. A Reshape may have merged it with others, so
/// the tensor's axis is `outer` × that count × `inner` long.
struct AxisMark {
    enum Kind : std::uint8_t { Batch, Tokens };

    Kind counts = Batch;
    int axis = 0;
    std::int64_t outer = 1;
    std::int64_t inner = 1;

    auto operator<=>(const AxisMark&) const = default;
};

using AxisMarks = std::vector<AxisMark>;
/// By the value's name.
using MarkedValues = std::unordered_map<std::string, AxisMarks>;

/// Follows the marks of the inputs to the other values of the main graph, operator by operator and by the names of open
/// dimensions. Equal lengths prove nothing, so a value has no mark where neither tells.
MarkedValues followAxes(const Model& model, const std::map<std::string, Shape>& inputShapes, MarkedValues marks);

} // namespace ql
