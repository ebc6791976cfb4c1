#pragma once

#include "core/recipe/recipe.h"

namespace ql {

/// Each is null where the recipe gives none.
struct RunData {
    SamplesPtr calibration;
    SamplesPtr evaluation;
    bool heldOut = false;
};

/// The samples that a run of this recipe uses: streams hold the float model's states, the evaluation samples are
/// distinct, and calibration leaves them out where it can.
RunData openRunData(const Recipe& recipe, const Model& model, const RuntimeOptions& runtime = {},
                    const Progress& progress = {});

} // namespace ql
