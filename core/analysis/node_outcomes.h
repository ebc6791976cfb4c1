#pragma once

#include "core/analysis/analysis.h"
#include "core/model/graph_index.h"
#include "core/runtime/kernels.h"

namespace ql {

/// What was decided for the user's nodes, whoever quantized the model.
struct NodeDecisions {
    std::map<NodeId, NodePlan> nodes;
    /// Nodes that became one quantized operator, the one that does the work first.
    std::vector<std::vector<NodeId>> groups;
    /// As NodeOutcome::integerReaders. Empty for another tool's file.
    std::map<NodeId, std::vector<NodeId>> integerReaders;
};

/// As the conversions around a node, and its weights, tell it.
Precision precisionInFile(const Node& node, const GraphIndex& index);

NodeDecisions decisionsOfPlan(const Quantized& quantized, const Model& original);
/// Read from another tool's file, whose nodes have been given their origins.
NodeDecisions decisionsOfFile(const Model& other, const Model& original);
/// Gives the nodes of another tool's model their origins, through `reference`, in the user's model.
void assignOrigins(Model& other, const Model& reference);

/// The nodes of the user's model that run inside the integer kernels of `kernels`.
std::set<NodeId> integerOrigins(const Model& quantized, const KernelReport& kernels, const NodeDecisions& decisions);

/// `shaped` is the user's model, with as many shapes known as can be.
std::vector<NodeOutcome> nodeOutcomes(const Model& shaped, const NodeDecisions& decisions,
                                      const std::set<NodeId>& integerNodes);
std::vector<FusedPattern> fusedPatterns(const Model& original, const NodeDecisions& decisions,
                                        const std::set<NodeId>& integerNodes);
/// Absent where no MACs are known.
std::optional<double> integerMacShare(const std::vector<NodeOutcome>& nodes);
/// Whether a node that multiplies has no counterpart in another tool's file. Its work would count as float.
bool hasUnmatchedWork(const std::vector<NodeOutcome>& nodes);
/// Counted in that file itself, whatever its nodes stand for. Absent where the work of some layer is not known.
std::optional<double> integerMacShareOfFile(const Model& shaped, const KernelReport& kernels);
/// Whether an operator whose work we cannot count holds a matrix of weights, so that any such share would mislead.
bool hasUncountedLayers(const Model& model);

/// "Conv+BatchNorm+Relu"
std::string operatorChain(const std::vector<NodeId>& nodes, const GraphIndex& index);
/// A copy with its shapes inferred for these inputs.
Model withShapesOf(const Model& model, const NamedTensors& inputs, const Progress& progress = {});

} // namespace ql
