#pragma once

#include "core/ops/block_weight.h"
#include "core/quantize/quantizer.h"

/// Finding each quantized weight's float twin. A weight in blocks that several nodes read is given once.
namespace ql {

struct WeightPair {
    std::string name;
    /// In the float model.
    const Node* reader = nullptr;
    Tensor original;
    /// Of the same shape. For a weight in blocks, its real values with a scale of 1.
    QuantizedWeight stored;
    std::optional<BlockWeight> blocks;
};

/// Tiny constants are left out.
std::vector<WeightPair> pairPlannedWeights(const Quantized& quantized);

/// As compareStoredWeights() describes it. The names of those without a twin are added to `unmatched`.
std::vector<WeightPair> pairStoredWeights(const Model& reference, const Model& other, bool floats,
                                          std::vector<std::string>& unmatched);

} // namespace ql
