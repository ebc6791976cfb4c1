#pragma once

#include "core/calibrate/statistics.h"
#include "core/model/graph_index.h"
#include "core/refine/channel_editor.h"
#include "core/refine/channel_groups.h"

namespace ql {

/// Whether a layer that reads the group has its weights in blocks.
bool isReadInBlocks(const ChannelGroup& group, const Plan& plan);

/// chooseChannelFactors() for such a group. Shrinking a loud channel enlarges the weights that read it, which then get
/// more of their block's levels, and leaves more to its neighbours where the kernel rounds its input in blocks too.
ChannelMap chooseBlockFactors(const ChannelGroup& group, const GraphIndex& index, const Plan& plan,
                              const Statistics& statistics, double weightNoise);

} // namespace ql
