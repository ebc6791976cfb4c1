#pragma once

#include "core/analysis/model_pair.h"
#include "core/analysis/verify.h"

namespace ql {

/// Finds the task, and compares the two sessions' outputs on the request's evaluation data.
void checkParity(const ModelPair& models, const Session& floatModel, const Session& quantized,
                 const VerifyRequest& request, RunResult& result, Analysis& analysis, const Progress& progress);

/// The verdict on all that `result` holds, its notices included.
void judgeResult(RunResult& result, const Thresholds& thresholds);

} // namespace ql
