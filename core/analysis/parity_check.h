#pragma once

#include "core/analysis/model_pair.h"
#include "core/analysis/verify.h"

namespace ql {

/// Finds the task, and compares the two sessions' outputs on the request's evaluation data.
void checkParity(const ModelPair& models, const Session& floatModel, const Session& quantized,
                 const VerifyRequest& request, RunResult& result, Analysis& analysis, const Progress& progress);

/// Throws Error where the user's task, layout, class axes or score do not fit the model, before any long work.
void requireChoiceFits(const Model& model, const Samples& samples, const TaskChoice& choice,
                       const Thresholds& thresholds, const RuntimeOptions& runtime, const Progress& progress);

} // namespace ql
