#pragma once

#include "core/bundle/bundle.h"
#include "ui/results/figure_model.h"

namespace ql {

/// The run's preset, mode and backend, or that it is a comparison.
QString runSettingsText(const Bundle& run);

/// For a table with one row for each of `runs`, which are newest first. The row `onShow` is marked.
std::vector<FigureColumn> runColumns(const std::vector<BundlePtr>& runs, std::optional<size_t> onShow);

} // namespace ql
