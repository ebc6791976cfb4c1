#pragma once

#include "core/backend/matcher.h"

namespace ql {

/// Checks what the shape of a match does not show: other readers, attributes, and whether its folds are exact.
std::optional<MatchFault> findMatchFault(const PatternMatch& match, const GraphIndex& index);

/// "group: 1", "kernel_shape: [3, 3] | [5, 5]", "axis: ≥ 1"
QString conditionText(const AttributeCondition& condition);

} // namespace ql
