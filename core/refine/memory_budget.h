#pragma once

#include "core/ops/costs.h"

#include <algorithm>

namespace ql {

/// How many floats of activations a layer-by-layer step may hold. It grows with the model, whose user expects
/// to spend more, and never with the number of samples.
inline std::int64_t activationBudget(const Graph& graph)
{
    constexpr std::int64_t least = 19 << 20;
    constexpr std::int64_t most = 100 << 20;
    return std::min(least + 2 * graphCost(graph).parameters, most);
}

} // namespace ql
