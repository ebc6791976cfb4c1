#include "app/infer_output.h"
#include "app/recipe_flags.h"
#include "core/analysis/target_scope.h"
#include "core/backend/backend_files.h"
#include "core/base/export_signature.h"
#include "core/base/private_path.h"
#include "core/data/arrays/npz_writer.h"
#include "core/data/typed_text.h"
#include "core/recipe/data_options.h"
#include "core/run/recipe_model.h"
#include "core/runtime/kernel_matching.h"
#include "core/trial/named_tensors.h"
#include "core/trial/values/value_survey.h"

namespace ql {
namespace {

/// Empty for typed text. A recipe's own data serves where none is named.
QString dataToInfer(const Arguments& arguments, const Recipe& recipe)
{
    if (arguments.has(u"text") && arguments.has(u"input"))
        throw usageError(Message::tr("Give either --input or --text, not both."));
    if (arguments.has(u"text"))
        return {};
    const QString path = arguments.has(u"input")         ? arguments.path(u"input")
                       : recipe.evaluationPath.isEmpty() ? recipe.calibrationPath
                                                         : recipe.evaluationPath;
    if (path.isEmpty()) {
        throw usageError(
            Message::tr("There is no sample to run."),
            Message::tr("Name a picture, an array, a text file or a folder with --input, or give --text."));
    }
    requireKnownPlace(path, "--input"_L1);
    return path;
}

void requireInferOutput(const InferReport& report, const Model& model, bool force)
{
    const QFileInfo file(report.outputPath);
    const QStringList read = model.externalFiles + QStringList{model.path, report.dataPath};
    if (file.exists() && std::ranges::any_of(read, [&](const QString& path) { return QFileInfo(path) == file; }))
        throw usageError(Message::tr("The values cannot be written over the model or its data."));
    if (!force && !isOwnNpz(report.outputPath))
        requireNothingToLose(report.outputPath);
}

std::vector<std::string> tensorsToInfer(const Arguments& arguments)
{
    QStringList given = arguments.values(u"tensor");
    given.removeDuplicates();
    std::vector<std::string> names;
    std::ranges::transform(given, std::back_inserter(names), &QString::toStdString);
    return names;
}

TriedSample sampleToInfer(const Arguments& arguments, const Recipe& recipe, const InferReport& report,
                          const RuntimeOptions& runtime, const Progress& progress)
{
    const Model& model = *report.model;
    const bool describesData = arguments.has(u"labels") || arguments.has(u"label-column")
                            || arguments.has(u"text-column") || arguments.has(u"pair-column");
    const DataOptions options = describesData ? dataOptionsOf(recipe) : optionsForTrying(recipe, report.dataPath);
    const SamplesPtr all = report.dataPath.isEmpty()
                             ? openTypedText(arguments.value(u"text"), model, options)
                             : openDataToTry(report.dataPath, model, options, runtime, progress);
    requireSample(*all, report.sample, report.dataPath);
    TriedSample tried = pickSample(all, report.sample, model, options, runtime, progress);
    // Arrays in just the model's shapes are one inference, whatever their first axis counts.
    tried.keepsBatch =
        !arguments.has(u"sample") && tried.feed.sampleCount > 1 && std::cmp_equal(all->size(), tried.feed.batchSize);
    return tried;
}

/// Adds those that are no outputs to `arrays`, and gives the digests of all.
std::vector<ValueDigest> addInferredTensors(NamedTensors& arrays, const std::vector<std::string>& names,
                                            const SampleQuestion& question, const Progress& progress)
{
    ValueLookup values(arrays.begin(), arrays.end());
    std::vector<std::string> inner = names;
    std::erase_if(inner, [&](const std::string& name) { return values.contains(name); });
    for (const auto& tensor : computeTensors(*question.model, *question.sample, inner, question.runtime))
        values.insert(arrays.emplace_back(tensor));
    std::vector<ValueDigest> digests;
    for (const std::string& name : names)
        digests.push_back(digestOfValue(name, values.at(name), progress));
    return digests;
}

void traceInferredNaN(InferReport& report, const SampleQuestion& question, const Progress& progress)
{
    if (std::ranges::all_of(report.reply.digests, &ValueDigest::isFinite)
        && std::ranges::all_of(report.tensors, &ValueDigest::isFinite))
        return;
    Feed feed = question.sample->feed;
    if (question.sample->keepsBatch)
        feed.axes.clear();
    try {
        report.firstNonFinite =
            surveyValues(*question.model, feed, question.sample->row(), question.runtime, progress).origin;
    } catch (const SessionError& error) {
        // Some models run only with their nodes fused.
        report.notices.push_back(
            {"nan_not_traced", Message::tr("The first NaN could not be looked for. %1").arg(error.cause())});
    }
}

void noteTargetOfInference(InferReport& report, const TargetChoice& target, bool namesTensors)
{
    report.target = describeTarget(target);
    std::vector<std::string> operators;
    for (const auto& [left, node] : matchFallbacks(*report.model, report.reply.leftOnCpu))
        operators.push_back(left.op);
    if (!operators.empty()) {
        report.notices.push_back({cpuFallbackKind, Message::tr("The provider left these nodes to the CPU: %1.")
                                                       .arg(Message::literal(operatorCountsText(operators)))});
    }
    if (namesTensors) {
        report.notices.push_back({"tensors_on_reference",
                                  Message::tr("The tensors inside the model are from the reference CPU."),
                                  Severity::Information});
    }
}

ExitStatus runInferCommand(const Arguments& arguments, Console& console)
{
    const Progress& progress = console.progress();
    const Recipe recipe = recipeFromArguments(arguments);
    RuntimeOptions runtime = runtimeFromArguments(arguments);
    runtime.job = progress;
    if (runtime.target.isNamed())
        runtime.target = withEmulatedChip(runtime.target, *loadBackend(recipe.settings.backend));
    InferReport report{
        .dataPath = dataToInfer(arguments, recipe),
        .sample = static_cast<size_t>(arguments.integer(u"sample", 0, std::numeric_limits<int>::max()).value_or(0)),
        .outputPath = arguments.path(u"output")};
    const auto model = std::make_shared<const Model>(loadRecipeModel(recipe, runtime, progress.part(0, 0.2)));
    report.model = model;
    const std::vector<std::string> names = tensorsToInfer(arguments);
    requireTensors(*model, names);
    requireInferOutput(report, *model, arguments.has(u"force"));

    const auto sample = std::make_shared<const TriedSample>(sampleToInfer(
        arguments, recipe, report, runtime, progress.stage(Message::tr("Preparing the sample"), 0.2, 0.4)));
    report.samples = sample->origin->size();
    report.preprocessing = sample->origin->preprocessing();
    report.notices = noticesForTrying(*sample);

    const SampleQuestion question{model, sample, recipe.taskChoice, {}, runtime, true};
    report.reply = SampleRunner().ask(question, progress.part(0.4, 0.7));
    if (runtime.target.isNamed())
        noteTargetOfInference(report, runtime.target, !names.empty());
    NamedTensors arrays = report.reply.outputs;
    report.tensors = addInferredTensors(arrays, names, question, progress.part(0.7, 0.8));
    traceInferredNaN(report, question, progress.part(0.8, 0.9));
    if (!report.outputPath.isEmpty())
        saveNpz(arrays, report.outputPath, progress.part(0.9, 1));

    if (console.wantsJson()) {
        console.printJson(inferJson(report));
        return ExitStatus::Done;
    }
    console.print(inferLines(report));
    for (const Notice& notice : report.notices)
        console.complain(notice.message.text());
    return ExitStatus::Done;
}

} // namespace

Command inferCommand()
{
    FlagGroup data{
        Message::tr("Data"),
        {{u"input"_s, u"DATA"_s,
          Message::tr("A picture, a .npy or .npz file, a text file, or a folder of samples. The default is the "
                      "recipe's data.")},
         {u"text"_s, u"TEXT"_s, Message::tr("A text to run, in place of --input.")},
         {u"sample"_s, u"N"_s, Message::tr("Which sample of the data to run, counted from 0. The default is 0.")}}};
    std::ranges::copy(recipeFlags({u"class-names"_s, u"labels"_s, u"label-column"_s, u"label-order"_s, u"text-column"_s,
                                   u"pair-column"_s, u"max-tokens"_s, u"new-tokens"_s, u"input-shape"_s}),
                      std::back_inserter(data.flags));
    const FlagGroup output{
        Message::tr("Output"),
        {{u"tensor"_s, u"NAME"_s, Message::tr("Show and save this tensor of the graph too."), true},
         {u"output"_s, u"FILE"_s, Message::tr("Save each output and each named tensor under its name, as .npz.")},
         {u"force"_s, {}, Message::tr("Replace the file even where QuantLens did not write it.")}}};
    return {.name = u"infer"_s,
            .summary = Message::tr("Run one sample through a model, and show its answer and any tensor inside."),
            .operands = {u"MODEL"_s},
            .groups = {data,
                       imageFlags(),
                       {Message::tr("Task"), recipeFlags({u"task"_s, u"layout"_s})},
                       output,
                       targetFlags(),
                       {Message::tr("Running"), recipeFlags({u"recipe"_s, u"custom-op-library"_s, u"threads"_s})}},
            .examples =
                {u"quantlens infer model.onnx --input cat.jpg --class-names classes.txt"_s,
                 u"quantlens infer model.onnx --text \"Where is my card?\""_s,
                 u"quantlens infer model.onnx --input samples.npz --sample 3 --tensor relu_4 --output values.npz"_s},
            .run = runInferCommand};
}

} // namespace ql
