#pragma once

#include "ui/draw/graph_colouring.h"

namespace ql {

/// Plain lines on what was hit, for tooltips and screen readers. Empty where it is nothing.
QString describeHit(const GraphScene& scene, const SceneHit& hit, const ColourSources& sources);

/// "1.2M parameters (4.7 MB), 118M MACs". Empty where there are neither.
QString describeCost(const Cost& cost);

} // namespace ql
