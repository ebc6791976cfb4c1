#pragma once

#include "core/analysis/analysis.h"

/// What must be said of the layers of a model that another tool made, or held back.
namespace ql {

/// Leaves out the figures of values that the other model holds in a form that gains do not undo, such as another
/// order. The sign is a value that seems destroyed, before outputs that are not.
void dropIncomparableLayers(std::vector<LayerFigures>& layers, const std::vector<std::string>& outputs,
                            Notices& notices);

/// Names the layers that have gains.
void noteRescaledLayers(const std::vector<LayerFigures>& layers, Notices& notices);

} // namespace ql
