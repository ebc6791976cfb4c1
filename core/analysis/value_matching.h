#pragma once

#include "core/analysis/analysis.h"
#include "core/model/graph_index.h"

namespace ql {

/// How one value of the float model appears in the quantized model.
struct Counterpart {
    /// Its name there as floats, before any rounding. Empty where it exists only as integers.
    std::string real;
    /// Its name there as integers, and what they mean. Empty where it is never rounded to a fixed scale.
    std::string rounded;
    std::optional<ValueEncoding> encoding;
};

struct GraphMatching {
    /// By the float model's name.
    std::unordered_map<std::string, Counterpart> values;
    /// For a node of the quantized graph, or of a body in it: the float nodes that it stands for, the one that does
    /// the work first.
    std::map<NodeId, std::vector<NodeId>> nodes;
    /// Integer values of the quantized graph for which nothing was found.
    std::vector<std::string> unmatched;
};

/// Matches by name, with the endings that quantizers add, and where that fails by structure. Values are given only
/// for the main graphs, since those inside an If, Loop or Scan cannot be probed.
GraphMatching matchGraphs(const GraphIndex& reference, const GraphIndex& quantized);

} // namespace ql
