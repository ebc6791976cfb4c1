#include "app/recipe_flags.h"
#include "app/run_command.h"

namespace ql {
namespace {

ExitStatus runQuantizeCommand(const Arguments& arguments, Console& console)
{
    arguments.required(u"output");
    const Recipe recipe = recipeToRun(arguments);
    // A job that asks for a threshold must not end well without its being checked.
    for (const Flag& threshold : thresholdFlags().flags) {
        if (!arguments.has(threshold.name))
            continue;
        if (!recipe.verify)
            throw usageError(Message::tr("--%1 cannot be checked while verification is off.").arg(threshold.name),
                             Message::tr("Leave out the threshold, or switch verification on."));
        if (recipe.calibrationPath.isEmpty() && recipe.evaluationPath.isEmpty())
            throw usageError(Message::tr("--%1 cannot be checked without data.").arg(threshold.name),
                             Message::tr("Add --evaluation DATA."));
    }
    return runAndReport(arguments, console,
                        [&](const QString& folder, const RunOptions& options, const Progress& progress) {
                            return runQuantization(recipe, folder, options, progress);
                        });
}

} // namespace

Command quantizeCommand()
{
    return {.name = u"quantize"_s,
            .summary = Message::tr("Quantize a model, check it against the original, and write a bundle."),
            .operands = {u"MODEL"_s},
            .groups = {outputFlags(Message::tr("The folder for the bundle. Required.")),
                       {Message::tr("Data"),
                        recipeFlags({u"calibration"_s, u"evaluation"_s, u"labels"_s, u"class-names"_s, u"text-column"_s,
                                     u"pair-column"_s, u"label-column"_s, u"label-order"_s, u"max-tokens"_s,
                                     u"new-tokens"_s, u"input-shape"_s})},
                       imageFlags(),
                       {Message::tr("Task"), recipeFlags({u"task"_s, u"layout"_s})},
                       {Message::tr("Quantization"),
                        recipeFlags({u"recipe"_s, u"mode"_s, u"weight-bits"_s, u"activation-bits"_s,
                                     u"min-integer-share"_s, u"preset"_s, u"backend"_s, u"calibration-method"_s,
                                     u"exclude"_s, u"no-verify"_s, u"custom-op-library"_s, u"threads"_s})},
                       targetFlags(),
                       thresholdFlags()},
            .examples = {u"quantlens quantize model.onnx --calibration photos --preprocess imagenet --output int8"_s,
                         u"quantlens quantize encoder.onnx --mode dynamic --evaluation queries.txt --output int8"_s,
                         u"quantlens quantize chat-model --calibration prompts.txt --weight-bits 4 --output int4"_s,
                         u"quantlens quantize --recipe int8/recipe.json --output again --json"_s},
            .drawingFlags = {u"report"_s},
            .givesVerdict = true,
            .run = runQuantizeCommand};
}

} // namespace ql
