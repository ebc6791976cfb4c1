#pragma once

#include "core/write/node_emitter.h"

namespace ql {

/// One constant input of a node, with its integers.
struct PlannedWeight {
    const WeightPlan* plan = nullptr;
    const QuantizedWeight* quantized = nullptr;
};

bool hasZeroPoints(const QuantizedWeight& weight);

/// Stores the weight's integers, scales and zero points, and returns their names.
NodeEmitter::DynamicValue storedOperand(NodeEmitter& emitter, const PlannedWeight& weight, bool transposed);

/// These two append the nodes that turn the integers into floats again, and return the floats' name.
std::string writeDequantizeLinear(NodeEmitter& emitter, const PlannedWeight& weight);
std::string writeCastAndMul(NodeEmitter& emitter, const PlannedWeight& weight);

/// Whether `node` looks up rows of `weight`, in a way that writeGatherFirst() can write.
bool canGatherFirst(const Node& node, const PlannedWeight& weight);
/// Gathers the integers and scales only those, so that the table never exists in float.
void writeGatherFirst(NodeEmitter& emitter, Node node, const PlannedWeight& weight);

/// Stores `bias` as int32 at input scale × weight scale, and returns the dequantized value's name. It is empty
/// where the bias varies along another axis than the output channels, and so must stay float.
/// Throws Error where it does not fit.
std::string writeInt32Bias(NodeEmitter& emitter, const Node& kernel, const QuantizedWeight& weight, float inputScale,
                           const Tensor& bias, const std::string& name);

} // namespace ql
