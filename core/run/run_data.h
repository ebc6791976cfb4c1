#pragma once

#include "core/recipe/recipe.h"

namespace ql {

/// Each is null where the recipe gives none.
struct RunData {
    SamplesPtr calibration;
    SamplesPtr evaluation;
    bool heldOut = false;
};

/// The samples that a run of this recipe uses.
RunData openRunData(const Recipe& recipe, const Model& model, const RuntimeOptions& runtime = {},
                    const Progress& progress = {});

} // namespace ql
