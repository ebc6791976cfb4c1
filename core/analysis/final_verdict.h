#pragma once

#include "core/analysis/result.h"

namespace ql {

/// The verdict on all that `result` holds: the outputs, the speed, and whether the samples can vouch for anything.
void judgeResult(RunResult& result, const Thresholds& thresholds);

/// Whether a notice of this kind makes a verdict inconclusive.
bool isDoubt(std::string_view kind);
/// Whether a check of this kind is settled by confirming the preprocessing that was used.
bool doubtsPreprocessing(std::string_view kind);

} // namespace ql
