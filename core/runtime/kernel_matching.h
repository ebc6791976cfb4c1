#pragma once

#include "core/runtime/session.h"

#include <set>

namespace ql {

/// One node of the runtime's optimized graph.
struct MatchedKernel {
    std::string name;
    std::string op;
    bool isInteger = false;
    /// It runs subgraphs, whose kernels are listed too.
    bool isContainer = false;
    /// The nodes of the source model that it does the work of.
    std::vector<NodeId> nodes;
};

struct KernelMatch {
    std::vector<MatchedKernel> kernels;
    /// Without QuantizeLinear and DequantizeLinear.
    std::set<NodeId> integerNodes;
};

/// Tells which nodes of `source` each node of `optimized` stands for. The runtime keeps no record of that, but it
/// derives a kernel's name from a node or value that it replaces, and a fusion keeps the name of its last output.
KernelMatch matchKernels(const Model& source, const Model& optimized);

/// The nodes that a provider left to the CPU, each with the node of `source` that it stands for, or null. Rounding the
/// model's inputs and widening its outputs is the CPU's job, and conversions count only where nothing else does.
std::vector<std::pair<RuntimeNode, const Node*>> matchFallbacks(const Model& source,
                                                                const std::vector<RuntimeNode>& leftOnCpu);

} // namespace ql
