#pragma once

#include "core/trial/conventions/ranking.h"

namespace ql {

/// Whether the ranking is too weak to suggest anything, whatever its figures.
bool cannotSuggest(RankingMeasure measure, const TaskSetup& setup);

/// Why a finished ranking says nothing, or less than it seems to.
Notices doubtsAboutRanking(const PreprocessingRanking& ranking, const TaskSetup& setup);

} // namespace ql
