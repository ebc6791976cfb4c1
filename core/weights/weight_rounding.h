#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"
#include "core/scheme/parameters.h"

namespace ql {

/// Rounds every weight of the plan to the nearest integer, subgraphs included. Scales are widened where a kernel
/// could saturate or a bias would not fit in int32, for which `activations` gives the input scales. A tied table gets
/// the integers of its product.
Parameters roundWeights(const Model& prepared, const Plan& plan, std::map<std::string, Affine> activations,
                        int threads = 0, const Progress& progress = {});

} // namespace ql
