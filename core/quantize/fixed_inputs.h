#pragma once

#include "core/data/samples.h"

namespace ql {

/// The model with the samples' sizes in place of those that its inputs leave open, which an NPU cannot do with.
/// Says so in `notices`, and throws Error where the samples differ in size.
Model withInputsFixed(Model model, const Samples& samples, Notices& notices, const Progress& progress);

} // namespace ql
