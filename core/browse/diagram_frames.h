#pragma once

#include "core/browse/diagram.h"

namespace ql {

/// Frames the open groups of a diagram that has its items and edges, and with `frameScopes` the open scopes too.
/// A scope gets no frame where that would say nothing, or would force an edge to point backwards.
void addFrames(Diagram& diagram, const ModelStructure& structure, const PatternGroups& groups, bool frameScopes);

} // namespace ql
