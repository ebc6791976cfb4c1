#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/model_pair.h"
#include "core/analysis/result.h"

namespace ql {

/// The milliseconds of one inference in each round.
struct TimedRounds {
    std::vector<double> floatModel;
    std::vector<double> quantizedModel;
    /// Empty where it was not timed.
    std::vector<double> preparedModel;
};

/// Times them in turn, so that whatever else the machine does slows all alike, for about `seconds`. `prepared` may
/// be null.
TimedRounds timeInTurn(const Session& floatModel, const Session& quantized, const Session* prepared,
                       const NamedTensors& inputs, double seconds, const Progress& progress = {});
/// It needs three rounds or more.
Latency latencyOf(const TimedRounds& rounds);
Timing timeAlone(const Session& session, const NamedTensors& inputs, double seconds, const Progress& progress = {});

/// Makes each kernel name the nodes of the user's model. A Q or DQ inside a kernel may serve a neighbour, so it
/// counts only where it is the kernel.
std::vector<KernelTime> byOrigins(std::vector<KernelTime> kernels, const Model& model);

/// Fills in the time of each operator and layer from the runtime's profiler. `analysis.nodes` gives the names.
void profileModels(const ModelPair& models, const NamedTensors& inputs, int runs, Analysis& analysis,
                   const Progress& progress = {});

} // namespace ql
