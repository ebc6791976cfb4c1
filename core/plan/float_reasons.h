#pragma once

#include "core/plan/unit_draft.h"

/// Why a node is not quantized.
namespace ql {

/// Where the node is no float computation on the model's data, or the model came quantized.
std::optional<NodePlan> nothingToDecide(const Node& node, const PlannedGraph& graph);

/// Where a rule or the general settings keep the nodes in float.
std::optional<Reason> exclusionOf(const ResolvedSettings& settings);

/// Where the node's place in the graph speaks against static quantization. The user can overrule these.
std::optional<Reason> structuralReason(const Node& node, const PlannedGraph& graph);

/// Where the draft's weights, bias or outputs are of a kind that its kernel cannot take.
std::optional<Reason> unsupportedForm(const UnitDraft& draft, const PlannedGraph& graph);

/// For a node that is in no chosen match.
Reason unmatchedReason(const Node& node, const PlannedGraph& graph, const PatternMatch* nearMiss);

/// A reason with the fix that quantizes the node all the same.
Reason overrulable(std::string kind, const Message& message, const Node& node, const PlannedGraph& graph);

/// Whether 8 bits would do harm at the node's place in the graph.
bool isDelicate(const Node& node, const PlannedGraph& graph);

} // namespace ql
