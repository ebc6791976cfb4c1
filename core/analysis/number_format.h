#pragma once

#include "core/analysis/result.h"

namespace ql {

/// What most of the weights of `other` are stored as. Reads no weights.
NumberFormat numberFormatOf(const Model& other, const Model& floatModel);

} // namespace ql
