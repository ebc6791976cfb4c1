#pragma once

#include "core/diff/layer_diff.h"

namespace ql {

/// All of it, as `quantlens diff --json` prints it. `layers` is null where no samples were run.
QJsonObject diffToJson(const ModelDiff& diff, const LayerDiff* layers);

} // namespace ql
