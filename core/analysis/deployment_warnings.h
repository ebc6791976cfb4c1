#pragma once

#include "core/analysis/model_pair.h"
#include "core/analysis/result.h"

/// Reasons why a verdict may not carry over to deployment.
namespace ql {

struct Backend;

/// Calibration samples among the evaluation samples, and inputs that span other values than in calibration.
Notices warningsAboutData(const Samples& evaluation, const Samples* calibration, const Progress& progress);

/// Whether parity must be measured with exact products, because this CPU saturates and the target does not.
bool needsExactArithmetic(const Backend& backend, const CpuInfo& cpu);
/// The runtime makes products exact as a graph optimization. Without those, the integer operators in a file saturate.
bool saturatesUnoptimized(const Model& model);
/// Where the target is a CPU, and this one is of another kind.
Notices warningsAboutTarget(const Backend& backend, const CpuInfo& cpu);
/// Where another tool's model multiplies uint8 by int8 weights that are wide enough to saturate.
Notices warningsAboutSaturation(const Model& other, const CpuInfo& cpu);

/// Where the runtime's optimizations change the error greatly. Both sessions are as deployed.
Notices warningsAboutOptimization(const ModelPair& models, const Session& floatModel, const Session& quantized,
                                  const Samples& samples, const Progress& progress = {});

/// At most `limit` of the samples, evenly spread.
SamplesPtr spreadSubset(const Samples& samples, size_t limit);

} // namespace ql
