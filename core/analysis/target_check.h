#pragma once

#include "core/analysis/model_pair.h"
#include "core/analysis/verify.h"

namespace ql {

/// Loads the second model on the result's target, and notes what fell back to the CPU. With evaluation data it is
/// compared with `floatModel`, which is on the reference CPU, and otherwise run on `example`, unless that is empty.
/// A refusal is noted, and the outputs are then compared on the reference CPU.
///
/// Gives the nodes of the second model that the provider left to the CPU.
std::set<NodeId> checkOnTarget(const ModelPair& models, const Session* floatModel, const NamedTensors& example,
                               const VerifyRequest& request, Verification& into, const Progress& progress);

/// A provider's kernels cannot be read back. It is taken to run on integers the quantized nodes that it took.
KernelReport kernelsOfProvider(const Model& quantized, const std::set<NodeId>& leftOnCpu);

} // namespace ql
