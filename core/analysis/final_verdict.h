#pragma once

#include "core/analysis/result.h"

namespace ql {

/// The verdict on all that `result` holds: the outputs, the speed, and whether the samples can vouch for anything.
/// A decoder has the default limit of 4 bits where those were asked for, or are what the file holds.
void judgeResult(RunResult& result, const Thresholds& thresholds, bool asksForFourBits = false);

/// Whether a notice of this kind makes a verdict inconclusive.
bool isDoubt(std::string_view kind);
/// Whether a check of this kind is settled by confirming the preprocessing that was used.
bool doubtsPreprocessing(std::string_view kind);

} // namespace ql
