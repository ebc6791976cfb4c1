#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/model_pair.h"
#include "core/analysis/result.h"

namespace ql {

/// Times both in turn, so that whatever else the machine does slows both alike, for about `seconds`.
Latency measureLatency(const Session& floatModel, const Session& quantized, const NamedTensors& inputs, double seconds,
                       const Progress& progress = {});

/// Fills in the time of each operator and layer from the runtime's profiler. `analysis.nodes` gives the names.
void profileModels(const ModelPair& models, const NamedTensors& inputs, int runs, Analysis& analysis,
                   const Progress& progress = {});

} // namespace ql
