#pragma once

#include "core/model/model.h"

namespace ql {

inline constexpr float largestFloat16 = 65504;

/// Whether the standard allows that type there. False for an operator that it does not define.
bool inputTakes(const Node& node, size_t position, DataType type, const Opsets& opsets);
bool outputTakes(const Node& node, size_t position, DataType type, const Opsets& opsets);

} // namespace ql
