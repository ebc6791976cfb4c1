#include "core/run/run_data.h"

#include "core/base/private_path.h"
#include "core/data/amended_samples.h"
#include "core/data/batch_trial.h"
#include "core/data/copies.h"
#include "core/data/feeds.h"
#include "core/data/streams.h"
#include "core/ops/pinned_noise.h"
#include "core/recipe/data_options.h"
#include "core/run/prompt_sets.h"

namespace ql {
namespace {

SamplesPtr openForRunning(const QString& path, const Model& model, const DataOptions& options, RuntimeOptions runtime,
                          const Progress& progress)
{
    runtime.job = progress;
    SamplesPtr samples = withBatchAxesTried(openSamples(path, model, options, progress.part(0, 0.6)), model, runtime);
    samples = withCarriedStates(std::move(samples), model, options, runtime, progress.part(0.6, 1));
    if (!hasPinnedNoise(model))
        return samples;
    const Notice notice{"same_noise",
                        Message::tr("The model draws random noise. Here both models were given the same noise in every "
                                    "run, but the saved model still draws its own."),
                        Severity::Information};
    return amended(std::move(samples), {.added = {notice}});
}

RunData heldOutOf(const SamplesPtr& samples, const Recipe& recipe)
{
    if (const SamplesPtr distinct = samples->prompting() ? withoutCopies(samples) : nullptr;
        distinct && distinct->size() > 1) {
        const HeldOutSplit split =
            holdOut(distinct, heldOutShareOfPrompts(recipe.heldOutShare, distinct->size()), recipe.seed);
        return {split.calibration, split.evaluation, true};
    }
    const HeldOutSplit split = holdOut(samples, recipe.heldOutShare, recipe.seed);
    if (SamplesPtr calibration = withoutEvaluated(split.calibration, *split.evaluation))
        return {std::move(calibration), withoutCopies(split.evaluation), true};
    // With so many copies, hardly any sample lies on one side alone.
    const SamplesPtr distinct = withoutCopies(samples);
    const HeldOutSplit again = distinct->size() > 1 ? holdOut(distinct, recipe.heldOutShare, recipe.seed) : split;
    return {again.calibration, withoutCopies(again.evaluation), true};
}

} // namespace

RunData openRunData(const Recipe& recipe, const Model& model, const RuntimeOptions& runtime, const Progress& progress)
{
    requireKnownPlace(recipe.calibrationPath, "--calibration"_L1);
    requireKnownPlace(recipe.data.classNamesPath, "--class-names"_L1);
    if (recipe.verify) {
        requireKnownPlace(recipe.evaluationPath, "--evaluation"_L1);
        requireKnownPlace(recipe.data.labelsPath, "--labels"_L1);
    }

    RunData data;
    size_t inCalibrationFile = 0;
    size_t inEvaluationFile = 0;
    if (!recipe.calibrationPath.isEmpty()) {
        // Labels describe the samples that are judged.
        DataOptions options = dataOptionsOf(recipe);
        if (!recipe.evaluationPath.isEmpty() || !recipe.verify) {
            options.labelsPath.clear();
            options.labelColumn.clear();
        }
        data.calibration = openForRunning(recipe.calibrationPath, model, options, runtime, progress.part(0, 0.4));
        inCalibrationFile = data.calibration->size();
        data.calibration = withFewerPrompts(std::move(data.calibration));
    }
    if (recipe.verify && data.calibration)
        computeDigests(*data.calibration, runtime.threads, progress.part(0.4, 0.5));
    if (recipe.verify && !recipe.evaluationPath.isEmpty()) {
        data.evaluation =
            openForRunning(recipe.evaluationPath, model, dataOptionsOf(recipe), runtime, progress.part(0.5, 0.9));
        inEvaluationFile = data.evaluation->size();
        data.evaluation = withFewerPrompts(std::move(data.evaluation));
        computeDigests(*data.evaluation, runtime.threads, progress.part(0.9, 1));
        if (SamplesPtr rest = data.calibration ? withoutEvaluated(data.calibration, *data.evaluation) : nullptr)
            data.calibration = std::move(rest);
        data.evaluation = withoutCopies(data.evaluation);
    } else if (recipe.verify && data.calibration && data.calibration->size() > 1) {
        data = heldOutOf(data.calibration, recipe);
    }
    limitPrompts(data, inCalibrationFile, inEvaluationFile);
    if (data.calibration && recipe.settings.mode != Mode::Dynamic) {
        const auto cut = [inputs = modelInputs(model, recipe.data, true)](Feed& feed) { cutPadding(feed, inputs); };
        data.calibration = amended(data.calibration, {.editFeed = cut});
    }
    return data;
}

} // namespace ql
