#include "core/run/recipe_model.h"

#include "core/base/private_path.h"
#include "core/edit/apply_edits.h"
#include "core/model/model_io.h"

namespace ql {

Model loadRecipeModel(const Recipe& recipe, const RuntimeOptions& runtime, const Progress& progress)
{
    requireKnownPlace(recipe.modelPath, "MODEL"_L1);
    Model model = loadModel(recipe.modelPath, progress.part(0, 0.5));
    requireWeights(model);
    return applyEdits(std::move(model), recipe.edits, runtime, progress.part(0.5, 1)).model;
}

} // namespace ql
