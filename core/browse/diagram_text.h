#pragma once

#include "core/browse/diagram.h"
#include "core/browse/folding.h"

namespace ql {

/// Writes the titles, rows and captions of a diagram that has its items and edges.
void addText(Diagram& diagram, const Atlas& atlas, const PatternGroups& groups, const DiagramOptions& options,
             const Folding& folding);

} // namespace ql
