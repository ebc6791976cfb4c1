#pragma once

#include "core/runtime/session.h"

namespace ql {

/// A flat view of a prepared model. Each If whose condition follows from small inputs alone, as from a merged decoder's
/// use_cache_branch, is replaced by the branch that `inputs` take. Nodes keep their ids and origins, values their names
/// and types, and weights their Storage. The model keeps all of its inputs, and an Identity gives each output of an If.
Model withBranchesTaken(const Model& prepared, const NamedTensors& inputs, const RuntimeOptions& runtime);

} // namespace ql
