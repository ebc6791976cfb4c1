#pragma once

#include "core/model/tensor.h"
#include "core/scheme/plan.h"

namespace ql {

/// real = scale × (integer − zeroPoint)
struct Affine {
    float scale = 1;
    std::int32_t zeroPoint = 0;
    bool operator==(const Affine&) const = default;
};

/// The finest mapping that covers `range` and zero within the spec. The scale is always finite, positive and normal.
Affine affineFor(Range range, const QuantSpec& spec);
/// The real values that the spec's integers stand for.
Range representableRange(Affine affine, const QuantSpec& spec);

struct QuantizedWeight {
    /// Of the spec's type and the float weight's shape.
    Tensor values;
    /// One, or one for each entry of `axis`. With blocks, one for each block, channel after channel.
    std::vector<Affine> channels;
    std::optional<int> axis;
    /// Float, one for each output channel, where refinement changed or added the node's bias.
    Tensor bias;
    /// As in WeightPlan. Whatever their bits, each value has a byte; only the writer packs them.
    std::optional<Blocks> blocks;
};

Tensor dequantized(const QuantizedWeight& weight);

/// Every number that a plan leaves open.
struct Parameters {
    /// One for each of Plan::activations.
    std::map<std::string, Affine> activations;
    /// For those that have 16 bits: how a kernel reads or writes them in 8.
    std::map<std::string, Affine> narrowActivations;
    /// By node and input, one for each of Plan::weights. Readers of a tied weight share their `values`.
    std::map<std::pair<NodeId, int>, QuantizedWeight> weights;
};

} // namespace ql
