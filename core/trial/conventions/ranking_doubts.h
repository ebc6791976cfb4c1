#pragma once

#include "core/trial/conventions/ranking.h"

namespace ql {

/// Why a finished ranking says nothing, or less than it seems to.
Notices doubtsAboutRanking(const PreprocessingRanking& ranking, std::span<const CandidateScore> scores,
                           const TaskSetup& setup);

} // namespace ql
