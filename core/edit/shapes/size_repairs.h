#pragma once

// Each of these rewrites a node whose constants fit only the old size of the inputs, and leaves any other as it is.

#include "core/edit/shapes/size_scope.h"

namespace ql {

/// For Reshape, Flatten, Squeeze and Unsqueeze, whose old output had the shape `output`. Returns the new axes, or none
/// where the input's change has no place in them.
ResizedAxes repairReshape(Node& node, const Shape& output, SizeScope& scope);

/// For the sizes that Resize, Expand and Slice are given.
void repairSizeOperands(Node& node, const Shape& output, SizeScope& scope);

/// For an operand that was made for the old size, such as a class token, a mask of ones or a first recurrent state.
void repairBakedOperands(Node& node, SizeScope& scope);

} // namespace ql
