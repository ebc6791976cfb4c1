#include "app/recipe_flags.h"
#include "app/run_command.h"
#include "core/data/model_folder.h"

namespace ql {
namespace {

ExitStatus runCompareCommand(const Arguments& arguments, Console& console)
{
    const Recipe recipe = recipeToRun(arguments);
    if (recipe.evaluationPath.isEmpty() && (recipe.calibrationPath.isEmpty() || !recipe.verify))
        arguments.required(u"evaluation");
    return runAndReport(arguments, console,
                        [&](const QString& folder, const RunOptions& options, const Progress& progress) {
                            return runComparison(recipe, modelFileAt(absolutePath(arguments.operands().back())), folder,
                                                 options, progress);
                        });
}

} // namespace

Command compareCommand()
{
    return {
        .name = u"compare"_s,
        .summary = Message::tr("Check any quantized model against its float original."),
        .operands = {u"FLOAT_MODEL"_s, u"OTHER_MODEL"_s},
        .groups = {{Message::tr("Data"), recipeFlags({u"evaluation"_s, u"labels"_s, u"class-names"_s, u"text-column"_s,
                                                      u"pair-column"_s, u"label-column"_s, u"label-order"_s,
                                                      u"max-tokens"_s, u"new-tokens"_s, u"input-shape"_s})},
                   imageFlags(),
                   {Message::tr("Task"), recipeFlags({u"task"_s, u"layout"_s})},
                   targetFlags(),
                   thresholdFlags(),
                   outputFlags(Message::tr("Keep the comparison as a bundle in this folder.")),
                   {Message::tr("Running"), recipeFlags({u"recipe"_s, u"custom-op-library"_s, u"threads"_s})}},
        .examples =
            {u"quantlens compare model.onnx model.int8.onnx --evaluation samples.npz --report comparison.pdf"_s},
        .drawingFlags = {u"report"_s},
        .givesVerdict = true,
        .run = runCompareCommand};
}

} // namespace ql
