#pragma once

#include "core/parity/task/task_setup.h"

namespace ql {

/// What a model's metadata, or the files beside it, say that it is for.
std::optional<FoundTask> statedTask(const Model& model);

/// From the files of a Sentence Transformers model.
std::optional<Pooling> statedPooling(const Model& model);

} // namespace ql
