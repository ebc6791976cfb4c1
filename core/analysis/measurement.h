#pragma once

#include "core/analysis/model_pair.h"
#include "core/analysis/node_outcomes.h"
#include "core/analysis/verify.h"

namespace ql {

/// All of verification that runs the models: parity, speed, integer kernels and layers. It adds to `into`.
void measureModels(const ModelPair& models, const NodeDecisions& decisions, const VerifyRequest& request,
                   Verification& into, const Progress& progress);

} // namespace ql
