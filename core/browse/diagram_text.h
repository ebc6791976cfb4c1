#pragma once

#include "core/browse/diagram.h"
#include "core/browse/hidden_nodes.h"

namespace ql {

/// Writes the titles, rows and captions of a diagram that has its items and edges.
void addText(Diagram& diagram, const ModelStructure& structure, const PatternGroups& groups,
             const DiagramOptions& options, const HiddenNodes& folding);

} // namespace ql
