#pragma once

#include "core/write/node_emitter.h"

namespace ql {

/// Stores equal integers once for each scale and zero point that they are read with. Qualcomm's provider knows a
/// constant by its name, and gives all its readers the scale of the first: 0.1 and 2 are both the highest integer.
void separateConstants(ModelDraft& draft);

} // namespace ql
