#pragma once

#include "core/model/model.h"

namespace ql {

/// Whether ONNX defines the node's operator differently in the two opsets.
bool changesBetweenOpsets(const Node& node, int from, int to);

/// Runs ONNX's version converter on a graph of standard operators without subgraphs. Nodes keep their ids, and those
/// that it adds have none. Throws Error with the converter's complaint.
Graph convertGraphOpset(const Graph& graph, int from, int to);

} // namespace ql
