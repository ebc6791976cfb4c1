#pragma once

#include "core/base/error.h"
#include "core/model/model.h"

namespace ql {

/// The quantization that a model already has, in subgraphs and functions too.
struct ExistingQuantization {
    /// Activations pass through QuantizeLinear or DequantizeLinear around float operators.
    bool qdq = false;
    /// QLinearConv and its kin.
    bool qOperator = false;
    /// Ranges are found at run time.
    bool dynamic = false;
    /// Some layer reads integer weights and float activations.
    bool weightsOnly = false;
    /// Convolutions, matrix products and recurrent layers, by the type that their weights are stored in. Counted only
    /// where any() holds.
    int integerLayers = 0;
    int floatLayers = 0;
    /// The nodes that show it.
    std::vector<NodeId> nodes;

    bool any() const { return !nodes.empty(); }
    bool isPartial() const { return any() && floatLayers > 0; }
    /// Whether layers are left to quantize. Beside calibrated activations, the float layers were somebody's choice, and
    /// a second Q/DQ would be stacked on the first.
    bool canBeCompleted() const { return isPartial() && !qdq && !qOperator; }
    /// A sentence on its form and extent. Empty for a float model.
    Message description() const;
};

/// Reads no weights.
ExistingQuantization existingQuantization(const Model& model);

/// Fully or partly.
bool isAlreadyQuantized(const Model& model);

/// With the way forward.
Error alreadyQuantizedError(const ExistingQuantization& found, const QString& path);

} // namespace ql
