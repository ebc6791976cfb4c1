#pragma once

#include "core/diff/model_diff.h"

namespace ql {

/// One model of a diff, the host, with the nodes that only the other has, the guests. It is for drawing, and cannot
/// run. `host` is that of `side`, or a copy with other shapes. Its nodes keep their ids.
Model mergeModels(const Model& host, const ModelDiff& diff, DiffSide side);

/// The id there of whichever of `nodes` the host has, or else of the guest.
NodeId mergedId(BothSides<const Node*> nodes, const ModelDiff& diff, DiffSide side);

/// The name there of an input or an output that only the other model has.
std::string mergedEndName(const std::string& name, const ModelDiff& diff, DiffSide side);

} // namespace ql
