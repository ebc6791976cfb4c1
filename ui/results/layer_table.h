#pragma once

#include "core/bundle/bundle.h"
#include "ui/results/figure_model.h"

namespace ql {

/// The first columns of layerColumns().
enum class LayerColumn : std::uint8_t { Position, Name, Operator, Own, Accumulated, Sensitivity, RunsAs };

/// For a table with one row for each of the bundle's layers.
std::vector<FigureColumn> layerColumns(const BundlePtr& bundle);

} // namespace ql
