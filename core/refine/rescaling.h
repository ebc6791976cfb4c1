#pragma once

#include "core/calibrate/calibration.h"
#include "core/refine/channel_factors.h"

namespace ql {

/// Channel equalization and outlier migration, which are one rewrite:
///
///     y = W₂ · f(W₁ · x)   becomes   y = (W₂ / s) · f((s · W₁) · x),   one s > 0 for each channel,
///
/// wherever f(s·x) = s·f(x). The float outputs stay the same, and the channels fill their shared range more evenly.
struct Rescaled {
    Model model;
    /// Of the observed values in the new model; no histograms.
    Statistics statistics;
    /// Of the values whose channels were made to fill one.
    std::map<std::string, Range> settledRanges;
    /// Of those values: where clipping them changes nothing, because an activation follows that is flat there.
    std::map<std::string, Range> flatBeyond;
    /// They must stay float.
    std::vector<NodeId> addedNodes;
    int equalizedGroups = 0;
    int migratedGroups = 0;
};

/// Adds the per-channel figures that rescaleChannels() needs.
void observeChannels(const std::vector<ChannelGroup>& groups, Observations& observations);

Rescaled rescaleChannels(const Model& model, const Plan& plan, const std::vector<ChannelGroup>& groups,
                         const Statistics& statistics, RescalingOptions options, const Progress& progress = {});

} // namespace ql
