#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"
#include "core/scheme/parameters.h"

namespace ql {

struct Backend;

/// Applies the plan, in the forms that the backend names: Q/DQ for static units, and its dynamic, weights-only and
/// block forms. Nodes keep their ids and origins, and new ones have the origins of the node that they serve.
///
/// A value keeps its name on the float tensor before its QuantizeLinear, except a graph output, which keeps it
/// after the DequantizeLinear.
Model writeQuantized(const Model& prepared, const Plan& plan, const Parameters& parameters, const Backend& backend,
                     const Progress& progress = {});

} // namespace ql
