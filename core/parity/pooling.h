#pragma once

#include "core/parity/task/task_setup.h"

namespace ql {

/// One vector for the sample. `output` is float32, and not empty.
std::vector<float> pooledEmbedding(const Tensor& output, Pooling pooling);

} // namespace ql
