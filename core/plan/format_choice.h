#pragma once

#include "core/plan/unit_draft.h"

namespace ql {

inline constexpr int firstPerChannelOpset = 13;

/// The types that earlier units have given to their inputs and outputs.
using ValueTypes = std::unordered_map<std::string, DataType>;

/// Whether the pattern has a format that can serve in this graph.
bool hasUsableFormat(const Pattern& pattern, const PlannedGraph& graph);

/// Gives the draft its precision, specs and reason from the first format of its pattern that suits the mode, the
/// settings and `types`. Where none does, it stays float and names the constraint.
void chooseFormat(UnitDraft& draft, const PlannedGraph& graph, const ValueTypes& types);

/// Has the draft compute in float, on weights that are stored as integers where it has any and the backend can.
void leaveKernels(UnitDraft& draft, const PlannedGraph& graph, Reason why);

/// The revision of any of the draft's nodes, or null.
const Reason* findRevision(const std::map<NodeId, Reason>& revisions, const UnitDraft& draft);

} // namespace ql
