#pragma once

#include "core/model/model.h"

namespace ql {

/// An equal model that the runtime's setting for exact products can take. That setting converts each kernel's int8
/// weights and zero points. It refuses a constant that two kernels read, and corrupts memory where a zero point is
/// omitted.
Model preparedForExactProducts(Model model);

} // namespace ql
