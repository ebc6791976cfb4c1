#pragma once

#include "core/refine/activation_curves.h"
#include "core/refine/rescaling.h"

/// A range for each channel of a Conv's output, whatever reads it:
///
///     f(W·x + b)   becomes   f(s·((W·x + b − m) / s) + m),   one s and one m for each channel.
///
/// The Conv's weights and bias take the division, so that all channels fill the one range of its integers. A float
/// Mul and Add restore them. Equalization needs neither, but cannot cross SiLU, HardSwish, GELU or Clip.
namespace ql {

struct OutputSite {
    NodeId layer = noNode;
    /// The layer, or the Relu that its kernel includes. A Relu passes a factor on, but no shift.
    NodeId writer = noNode;
    std::string value;
    int rank = 0;
    bool isSymmetric = false;
    ActivationNodes activation;

    /// The rest is filled by chooseChannelRanges().
    std::vector<Range> ranges;
    /// The ranges leave out an end in which the activation is flat.
    bool isFlatBelow = false;
    bool isFlatAbove = false;
    /// The share of the value's rounding noise that is expected to remain.
    double noiseLeft = 1;
};

/// The Convs whose outputs are rounded, except those that one of the `groups` evens out all the way to the next layer.
std::vector<OutputSite> findOutputSites(const Model& model, const Workload& workload, const Plan& plan,
                                        const std::vector<ChannelGroup>& groups);
void observeChannels(const std::vector<OutputSite>& sites, Observations& observations);

/// Drops the sites that would gain little.
std::vector<OutputSite> chooseChannelRanges(const Model& model, std::vector<OutputSite> sites,
                                            const Statistics& statistics, const RuntimeOptions& runtime);

Rescaled scaleOutputs(const Model& model, const std::vector<OutputSite>& sites);

} // namespace ql
