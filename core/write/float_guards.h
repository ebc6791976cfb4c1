#pragma once

#include "core/write/node_emitter.h"

namespace ql {

/// Keeps ONNX Runtime from making integer kernels of nodes that are meant to run in float.
/// `integerNodes` are left as they are. It does not enter subgraphs. Without `all`, as for another target, it guards
/// only those that the runtime would get wrong, since every file is verified there.
void guardFloatNodes(Graph& graph, const std::unordered_set<NodeId>& integerNodes, bool all, ModelDraft& draft);

} // namespace ql
