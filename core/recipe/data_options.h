#pragma once

#include "core/recipe/recipe.h"

namespace ql {

/// The recipe's own, with what follows from its task.
inline DataOptions dataOptionsOf(const Recipe& recipe)
{
    DataOptions options = recipe.data;
    options.generates = recipe.taskChoice.task == Task::Generation;
    return options;
}

} // namespace ql
