#pragma once

#include "core/model/graph.h"

namespace ql {

/// What an operator is for. The graph is coloured by it.
enum class OperatorFamily : std::uint8_t {
    Layer,
    Activation,
    Normalization,
    Pooling,
    Arithmetic,
    /// Moves values, or computes shapes.
    Movement,
    Quantization,
    Control,
    Other,
};

OperatorFamily familyOf(std::string_view op);
Message familyName(OperatorFamily family);

} // namespace ql
