#pragma once

#include "core/analysis/value_matching.h"
#include "core/model/model.h"

namespace ql {

/// A place where the two models can be compared without breaking the runtime's fusions.
struct LayerSite {
    /// In the float model.
    std::string tensor;
    /// The float nodes that end in it, the one that does the work first. Empty for a graph input.
    std::vector<NodeId> chain;
    Counterpart counterpart;
    /// Float nodes whose counterparts read the value before it is rounded, as where only inputs are quantized.
    std::vector<NodeId> unroundedReaders;

    /// The value to ask the quantized model for.
    const std::string& probe() const { return counterpart.encoding ? counterpart.rounded : counterpart.real; }
};

/// In graph order: every value that is rounded anew, the end of every weighted layer, and the outputs.
std::vector<LayerSite> findLayerSites(const GraphIndex& reference, const GraphIndex& quantized,
                                      const GraphMatching& matching);

/// Writes the real values of what the quantized model gave for the site's probe.
void decodeProbe(const LayerSite& site, const Tensor& probed, std::span<float> into);

} // namespace ql
