#pragma once

#include "core/profile/profile.h"
#include "core/scheme/settings.h"

namespace ql {

/// Adds what int8 would gain: a copy is quantized in one pass on the profile's one input, under the rules of
/// `settings`, and timed in turn with the model. That copy has the kernels of a real result, but not its fidelity.
/// Where none can be made, the profile says why.
Profile withInt8Estimate(Profile profile, const Model& model, const Settings& settings, const RuntimeOptions& runtime,
                         const Progress& progress = {});

} // namespace ql
