#pragma once

#include "core/backend/backend.h"
#include "core/write/node_emitter.h"

namespace ql {

/// Keeps ONNX Runtime from making integer kernels of nodes that are meant to run in float.
/// `integerNodes` are left as they are. It does not enter subgraphs. For a target of another runtime it guards
/// only those that this one would get wrong, since every file is verified there.
void guardFloatNodes(Graph& graph, const std::unordered_set<NodeId>& integerNodes, const Backend& backend,
                     ModelDraft& draft);

} // namespace ql
