#include "core/run/run_data.h"

#include "core/base/private_path.h"

namespace ql {

RunData openRunData(const Recipe& recipe, const Model& model, const RuntimeOptions& /*runtime*/,
                    const Progress& progress)
{
    requireKnownPlace(recipe.calibrationPath, "--calibration"_L1);
    requireKnownPlace(recipe.data.classNamesPath, "--class-names"_L1);
    if (recipe.verify) {
        requireKnownPlace(recipe.evaluationPath, "--evaluation"_L1);
        requireKnownPlace(recipe.data.labelsPath, "--labels"_L1);
    }

    RunData data;
    if (!recipe.calibrationPath.isEmpty()) {
        // Labels describe the samples that are judged.
        DataOptions options = recipe.data;
        if (!recipe.evaluationPath.isEmpty() || !recipe.verify) {
            options.labelsPath.clear();
            options.labelColumn.clear();
        }
        data.calibration = openSamples(recipe.calibrationPath, model, options, progress.part(0, 0.5));
    }
    if (!recipe.verify)
        return data;
    if (!recipe.evaluationPath.isEmpty()) {
        data.evaluation = openSamples(recipe.evaluationPath, model, recipe.data, progress.part(0.5, 1));
    } else if (data.calibration && data.calibration->size() > 1) {
        const HeldOutSplit split = holdOut(data.calibration, recipe.heldOutShare, recipe.seed);
        data = {split.calibration, split.evaluation, true};
    }
    return data;
}

} // namespace ql
