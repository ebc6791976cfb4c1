#pragma once

#include "core/data/samples.h"

namespace ql {

/// Where a fixed batch could not be followed to an output, as through a loop or a custom operator, runs one batch in
/// two orders, and marks the axis along which the answers move with their samples.
SamplesPtr withBatchAxesTried(SamplesPtr samples, const Model& model, const RuntimeOptions& runtime);

} // namespace ql
