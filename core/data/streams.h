#pragma once

#include "core/data/samples.h"

namespace ql {

/// Runs the float model along the streams once, and gives samples whose feeds hold the states of that run. They are
/// `samples` themselves where the data lacks no state, none can be paired with an output, or the model does not run.
SamplesPtr withCarriedStates(SamplesPtr samples, const Model& model, const DataOptions& options,
                             const RuntimeOptions& runtime, const Progress& progress = {});

/// Gives the feed's input of that name another value.
void replaceInput(Feed& feed, const std::string& input, Tensor value);

} // namespace ql
