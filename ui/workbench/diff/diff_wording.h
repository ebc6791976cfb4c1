#pragma once

#include "core/diff/layer_diff.h"
#include "ui/draw/node_marks.h"

/// How a diff is worded, in the window and in the terminal.
namespace ql {

/// Absent for a new name, which the graph does not show.
std::optional<NodeChange> nodeChangeOf(DiffKind kind);
QString diffKindName(DiffKind kind);
/// "Nodes: 2 added, 1 changed, 270 the same", or that the models are equal.
QString diffSummary(const ModelDiff& diff);

/// With the bodies around it.
QString diffNodeTitle(const NodeDiff& entry, DiffSide side);
/// "Relu", or "Relu → LeakyRelu".
QString diffNodeOperator(const NodeDiff& entry);

/// "Attribute strides"
QString differenceTitle(const Difference& difference);
/// "1, 1 → 2, 2", and for weights how far their values are apart.
QString differenceText(const Difference& difference);
/// What the one model that has it holds.
QString oneSidedText(const Difference& difference);

/// "31.4 dB, largest error 0.02", or why there are no such figures.
QString comparedValueText(const ComparedValue& value);
/// Where the models part, or that they do not.
QString partingSummary(const LayerDiff& layers);

} // namespace ql
