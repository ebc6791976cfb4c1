#pragma once

#include "core/base/notice.h"

#include <unordered_map>

namespace ql {

enum class NodeChange : std::uint8_t { Added, Removed, Changed };

/// What the workbench's tools have found, to colour the graph by. Each is empty until its tool has run.
struct NodeMarks {
    /// The largest magnitude that each node gives for the tried sample. Not finite where a value is not.
    std::unordered_map<NodeId, double> ranges;
    std::unordered_map<NodeId, double> milliseconds;
    /// Absent while nothing is compared, and empty for equal models.
    std::optional<std::unordered_map<NodeId, NodeChange>> changes;
    /// With them, the main graph's inputs and outputs that differ.
    std::unordered_map<std::string, NodeChange> changedEnds;
};

} // namespace ql
