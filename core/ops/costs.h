#pragma once

#include "core/model/graph_index.h"
#include "core/model/model.h"

namespace ql {

struct Cost {
    std::int64_t parameters = 0;
    std::int64_t parameterBytes = 0;
    /// Multiply-accumulates of one inference. An unknown batch counts as 1.
    std::int64_t macs = 0;
    /// False where an unknown dimension hides some of the MACs.
    bool macsKnown = true;

    Cost& operator+=(const Cost& other);
};

/// Counts the constants that the node reads, wherever they are held, and its subgraphs. Reads no weights.
Cost nodeCost(const Node& node, const GraphIndex& index);
/// A constant with several readers counts once.
Cost graphCost(const Graph& graph);

} // namespace ql
