#pragma once

#include "core/parity/task/task_setup.h"

namespace ql {

struct Parity;

/// For a decoder, unless the user has chosen another task. It needs no run, and its one role is that of the logits.
/// Throws Error where generation was chosen for a model that gives none.
std::optional<TaskSetup> generationSetup(const Model& model, const Samples* samples, const TaskChoice& choice);

bool isOfGeneration(const Parity& parity);

} // namespace ql
