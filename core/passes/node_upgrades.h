#pragma once

#include "core/model/graph_edit.h"
#include "core/model/graph_index.h"

namespace ql {

struct OpsetStep {
    int from = 0;
    int to = 0;

    /// Whether a change that came with `version` lies on the way.
    bool crosses(int version) const { return from < version && version <= to; }
};

/// The nodes that stand for `node` in the new opset, where ONNX's converter would be wrong or needlessly roundabout.
/// Empty otherwise. Added nodes have no id.
std::vector<Node> upgradeByHand(const Node& node, const GraphIndex& index, OpsetStep step, NameMaker& names);

/// Spells out on a converted node the defaults that changed, where ONNX's converter does not.
void keepOldDefaults(Node& converted, OpsetStep step);

} // namespace ql
