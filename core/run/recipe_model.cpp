#include "core/run/recipe_model.h"

#include "core/base/private_path.h"
#include "core/edit/apply_edits.h"
#include "core/model/model_io.h"

namespace ql {

Model loadRunnableModel(const QString& path, const Progress& progress)
{
    requireKnownPlace(path, "MODEL"_L1);
    Model model = loadModel(path, progress);
    requireWeights(model);
    return model;
}

Model loadRecipeModel(const Recipe& recipe, const RuntimeOptions& runtime, const Progress& progress)
{
    Model model = loadRunnableModel(recipe.modelPath, progress.part(0, 0.5));
    return applyEdits(std::move(model), recipe.edits, runtime, progress.part(0.5, 1)).model;
}

} // namespace ql
