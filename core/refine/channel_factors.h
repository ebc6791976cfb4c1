#pragma once

#include "core/calibrate/statistics.h"
#include "core/model/graph_index.h"
#include "core/refine/channel_groups.h"

namespace ql {

/// Chooses the factors with which rounding a group's values and its readers' weights adds the least noise.
///
/// Stretching a narrow channel gives it more integer levels, and shrinks the weights that read it, which then get
/// fewer. Factors of the form weight^β / range^α are tried against a model of both noises. `weightNoise` scales the
/// second: below 1 where error compensation will follow. Empty where nothing is worth changing.
std::vector<float> chooseChannelFactors(const ChannelGroup& group, const GraphIndex& index, const Plan& plan,
                                        const Statistics& statistics, double weightNoise);

} // namespace ql
