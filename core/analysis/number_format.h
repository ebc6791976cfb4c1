#pragma once

#include "core/analysis/result.h"

namespace ql {

/// What most of the weights of `other` are stored as, or Int4 where a material part has 4 bits or fewer. Reads no
/// weights.
NumberFormat numberFormatOf(const Model& other, const Model& floatModel);

} // namespace ql
