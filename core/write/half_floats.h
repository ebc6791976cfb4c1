#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

namespace ql {

/// Whether float16 holds every value that the model's Q/DQ nodes can give.
bool rangesFitFloat16(const Model& written);

/// Has each node compute in float16 where the nodes of `original` that it stands for do. Inputs and outputs keep their
/// types. `written` is in opset 19 or later, and `original` has inferred types.
Model withFloat16Of(const Model& original, Model written, const Progress& progress = {});

} // namespace ql
