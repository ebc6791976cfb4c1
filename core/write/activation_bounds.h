#pragma once

#include "core/scheme/parameters.h"

namespace ql {

/// Whether QuantizeLinear gives the same integers with and without a clamp to `bounds` before it.
/// It saturates at the ends of its type, however narrow the range that the scale was chosen for.
bool saturationEnforces(Range bounds, Affine affine, DataType type);

} // namespace ql
