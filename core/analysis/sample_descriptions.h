#pragma once

#include "core/parity/output_figures.h"
#include "core/parity/task/task_setup.h"

namespace ql {

/// Adds the names of samples and classes, the tokens' texts and the pictures.
void describeSamples(TaskEvidence& evidence, const TaskSetup& setup, const Model& model, const Samples& samples,
                     int threads, const Progress& progress);

/// Takes out again all that shows the user's data, and the classes' names unless they are the model's own.
void forgetSamples(TaskEvidence& evidence, const std::optional<FoundTask>& task = {});

} // namespace ql
