#pragma once

#include "core/calibrate/statistics.h"
#include "core/model/graph_index.h"
#include "core/refine/channel_editor.h"
#include "core/refine/channel_groups.h"

namespace ql {

/// What would have been seen of the value after the map, without a histogram.
ValueStatistics mappedStatistics(const ValueStatistics& before, const ChannelMap& map);

struct RescalingOptions {
    /// Scales the weights' noise: below 1 where error compensation will follow.
    double weightNoise = 1;
    /// Adds nodes, shifts too, for a smaller gain than would be worth their time.
    bool putsFidelityFirst = false;
};

/// Chooses the factors with which rounding a group's values and its readers' weights adds the least noise.
///
/// Stretching a narrow channel gives it more integer levels, and shrinks the weights that read it, which then get
/// fewer. Factors of the form weight^β / range^α are tried against a model of both noises. The map has one entry for
/// each of the group's factors, and is empty where nothing is worth changing.
ChannelMap chooseChannelFactors(const ChannelGroup& group, const GraphIndex& index, const Plan& plan,
                                const Statistics& statistics, RescalingOptions options);

} // namespace ql
