#pragma once

#include "core/browse/model_structure.h"

namespace ql {

/// All the nodes of one operator.
struct OperatorTally {
    std::string domain;
    std::string op;
    std::vector<NodeId> nodes;
    Cost cost;
};

/// Over all bodies, the costliest first. What happens inside a body counts for its own nodes, not for its owner.
std::vector<OperatorTally> tallyOperators(const ModelStructure& structure);

/// In all bodies.
int countAllNodes(const ModelStructure& structure);

} // namespace ql
