#pragma once

#include "core/analysis/model_pair.h"
#include "core/analysis/node_outcomes.h"
#include "core/analysis/verify.h"

namespace ql {

/// Empty where there is no data and none can be made up. The models are then only loaded.
NamedTensors exampleInputs(const Model& model, const VerifyRequest& request);

/// All of verification that runs the models: parity, speed, integer kernels and layers. It adds to `into`.
void measureModels(const ModelPair& models, const NodeDecisions& decisions, const VerifyRequest& request,
                   Verification& into, const Progress& progress);

} // namespace ql
