#pragma once

#include "core/run/run_data.h"

/// A language model is run many times for each prompt, so only some of a long file's are used.
namespace ql {

/// Those that calibration and evaluation are then chosen from. Other samples are returned as they are.
SamplesPtr withFewerPrompts(SamplesPtr samples);

/// `share`, or more where that would leave too few of `count` prompts for a verdict.
double heldOutShareOfPrompts(double share, size_t count);

/// Thins both sets, with a notice where that leaves prompts unjudged.
void limitPrompts(RunData& data, size_t inCalibrationFile, size_t inEvaluationFile);

} // namespace ql
