#pragma once

#include "core/diff/attribute_diff.h"

namespace ql {

/// Matches two main graphs, or the bodies of a function that is named `scope`, and adds their nodes and those of the
/// bodies in them to `diff`. Either may be null. Returns what belongs to no node: inputs, outputs and unused weights.
std::vector<Difference> diffGraphs(BothSides<const Graph*> graphs, BothSides<const OperatorDefaults*> defaults,
                                   const std::string& scope, ModelDiff& diff, const Progress& progress);

/// Whether any is more than a new name.
bool goesBeyondNames(std::span<const Difference> differences);
bool goesBeyondNames(std::span<const NodeDiff> nodes);

} // namespace ql
