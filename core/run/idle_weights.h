#pragma once

#include "core/quantize/quantizer.h"

/// A large decoder's weights would lie idle in memory beside both models' sessions, so a run moves them to temporary
/// files. Any other model stays as it is.
namespace ql {

Model withReleasableWeights(Model original, const Progress& progress);

/// For the written model, and the integers that it was written from.
void makeWeightsReleasable(Quantized& quantized, const Model& original, const Progress& progress);

} // namespace ql
