#include "core/run/run.h"

#include "core/analysis/parity_check.h"
#include "core/analysis/recheck.h"
#include "core/analysis/target_scope.h"
#include "core/analysis/verify.h"
#include "core/backend/backend_files.h"
#include "core/base/error.h"
#include "core/base/private_path.h"
#include "core/bundle/bundle_writer.h"
#include "core/bundle/side_files.h"
#include "core/model/model_io.h"
#include "core/plan/weight_bits.h"
#include "core/recipe/command_line.h"
#include "core/run/float_reference.h"
#include "core/run/idle_weights.h"
#include "core/run/recipe_model.h"
#include "core/runtime/background_call.h"
#include "core/scheme/techniques.h"

#include <QElapsedTimer>

namespace ql {
namespace {

std::optional<Error> checkerComplaint(const QString& path, const Progress& progress)
{
    try {
        runUnlessCancelled([path] { checkModelFile(path); }, progress);
        return std::nullopt;
    } catch (const Error& error) {
        return error;
    }
}

/// Some exporters write models that run and yet break the standard. Such a fault passes into our file, and is told.
void checkSavedModel(const QString& path, const Model& original, Notices& notices, const Progress& progress)
{
    const std::optional<Error> complaint = checkerComplaint(path, progress);
    if (!complaint)
        return;
    if (!checkerComplaint(original.path, progress))
        throw Error(ErrorKind::Internal, path, complaint->cause(), Message::tr("Please report this, with the log."));
    notices.push_back({"checker_rejects",
                       Message::tr("Like the float model, the quantized one does not keep to the ONNX standard. %1")
                           .arg(complaint->cause())});
}

/// The graphs that compare layers hold the weights several times over.
bool skipsLayers(const FloatReference& original, const RunData& data, const RunOptions& options)
{
    constexpr std::int64_t largestComparedBytes = 1'500'000'000;
    const std::int64_t bytes = original.edits().empty() ? sizeOnDisk(original.model()) : storedBytes(original.model());
    return data.evaluation && !options.layerSamples && bytes > largestComparedBytes;
}

void tell(Verification& verification, const Notice& notice)
{
    verification.result.notices.push_back(notice);
    verification.analysis.findings.push_back({notice});
}

Notice layersSkipped()
{
    return {"layers_not_compared",
            Message::tr("The layers were not compared, because in a model of this size that takes several "
                        "times its size in memory. On the command line, --layer-samples asks for it."),
            Severity::Information};
}

Notice targetNotLoaded(const TargetChoice& mentioned)
{
    return {
        "target_not_loaded",
        Message::tr("The recipe mentions a target, on which this run was not judged. Its libraries are native code, "
                    "so they are loaded only when you name them. If you trust them, choose them in the window's "
                    "Quantize menu, or add this: %1")
            .arg(shellCommand(targetArguments(mentioned)).section(u' ', 1))};
}

/// It loads the target's libraries, so that a fault in them is told before any long work.
RunOptions withTargetReady(RunOptions options, const Recipe& recipe, const Progress& progress)
{
    if (TargetChoice& target = options.runtime.target; target.isNamed()) {
        progress.stage(Message::tr("Loading the target"), 0, 0).report(0);
        target = withEmulatedChip(target, *loadBackend(recipe.settings.backend));
    }
    return options;
}

TargetChoice asNamedByUser(TargetChoice target)
{
    target.emulatedChip.clear();
    return target;
}

VerifyRequest requestFor(const FloatReference& original, const Recipe& recipe, const RunData& data,
                         const RunOptions& options)
{
    return {.evaluation = data.evaluation,
            .calibration = data.calibration,
            .thresholds = recipe.thresholds,
            .taskChoice = recipe.taskChoice,
            .inputShapes = recipe.data.inputShapes,
            .runtime = options.runtime,
            .searchWasOn = isSwitchedOn(Technique::Search, recipe.settings),
            .asksForFourBits = recipe.settings.defaults.weightBits == 4,
            .editedPath = original.editedPath()};
}

/// Calls `verify` with the request that the recipe and the options amount to.
Verification verifyWith(const FloatReference& original, const Recipe& recipe, const RunData& data,
                        const RunOptions& options, const std::function<Verification(const VerifyRequest&)>& verify)
{
    VerifyRequest request = requestFor(original, recipe, data, options);
    const bool skipped = skipsLayers(original, data, options);
    if (options.layerSamples || skipped)
        request.layerSampleLimit = options.layerSamples.value_or(0);
    Verification verification = verify(request);
    verification.result.edits = original.edits();
    verification.result.heldOut = data.heldOut;
    if (skipped)
        tell(verification, layersSkipped());
    if (recipe.mentionedTarget.isNamed() && !options.runtime.target.isNamed())
        tell(verification, targetNotLoaded(recipe.mentionedTarget));
    return verification;
}

Bundle bundleOf(Recipe recipe, Verification verification, const RunOptions& options, const QElapsedTimer& clock)
{
    recipe.mentionedOpLibraries = options.runtime.customOpLibraries;
    recipe.mentionedTarget = asNamedByUser(options.runtime.target);
    RunResult& result = verification.result;
    result.seconds = double(clock.elapsed()) / 1000;
    if (options.history && result.parity)
        result.earlierRuns = options.history->evaluationCount(result.evaluation.fingerprint);
    return {.recipe = std::move(recipe), .result = std::move(result), .analysis = std::move(verification.analysis)};
}

BundlePtr recorded(BundlePtr bundle, const RunOptions& options)
{
    if (options.history && bundle->result.parity)
        options.history->countEvaluation(bundle->result.evaluation.fingerprint);
    if (options.history && options.history->holds(bundle->folder))
        options.history->clearAbandonedRuns();
    return bundle;
}

BundleWriter::Readers readersOf(const QString& outputFolder, const RunOptions& options)
{
    return options.history && options.history->holds(outputFolder) ? BundleWriter::Readers::OnlyTheUser
                                                                   : BundleWriter::Readers::Anyone;
}

/// Adds what only the run knows to an error from one of its stages.
Error inContextOf(const Error& error, const Recipe& recipe, const BundleWriter* writer)
{
    if (error.kind() == ErrorKind::MissingOperator && !recipe.mentionedOpLibraries.isEmpty()) {
        return {error.kind(), error.file(), error.cause(),
                Message::tr("The recipe mentions %1. A library is native code, so it is loaded only when you name it: "
                            "if you trust it, register it in the window or with --custom-op-library.")
                    .arg(recipe.mentionedOpLibraries.join(", "_L1))};
    }
    return writer ? writer->withFinalPath(error) : error;
}

Bundle quantizeInto(BundleWriter& writer, Recipe recipe, const RunOptions& options, const Progress& progress)
{
    QElapsedTimer clock;
    clock.start();
    if (recipe.settings.minIntegerShare > 0 && recipe.settings.mode == Mode::Weights) {
        throw Error(ErrorKind::Usage, recipe.modelPath,
                    Message::tr("A minimum integer share cannot be held in the weights mode, which computes in float."),
                    Message::tr("Choose the static or the dynamic mode, or leave out the share."));
    }
    requireKnownPlace(recipe.settings.backend, "--backend"_L1);
    const std::shared_ptr<const Backend> backend = loadBackend(recipe.settings.backend);
    requireUsableWeightBits(recipe.settings, *backend, recipe.modelPath);
    const FloatReference reference(recipe, options.runtime, progress.stage(Message::tr("Loading the model"), 0, 0.03));
    const Model& original = reference.model();
    writer.refuseToReplace(original.externalFiles);
    const RunData data =
        openRunData(recipe, original, options.runtime, progress.stage(Message::tr("Opening the data"), 0.03, 0.05));

    if (const SamplesPtr& samples = data.evaluation ? data.evaluation : data.calibration)
        requireChoiceFits(original, *samples, recipe.taskChoice, recipe.thresholds, options.runtime,
                          progress.part(0.05, 0.05));

    const double quantizedAt = recipe.verify ? 0.6 : 0.92;
    Quantized quantized = quantizeModel(original, *backend,
                                        {.settings = recipe.settings,
                                         .calibration = data.calibration,
                                         .thresholds = recipe.thresholds,
                                         .taskChoice = recipe.taskChoice,
                                         .inputShapes = recipe.data.inputShapes,
                                         .runtime = options.runtime,
                                         .cache = options.cache,
                                         .onSearchPoint = options.onSearchPoint},
                                        progress.part(0.05, quantizedAt));
    const auto release = releaseOnCancel(quantized, progress);

    const double savedAt = quantizedAt + 0.04;
    const Progress saving = progress.stage(Message::tr("Saving the model"), quantizedAt, savedAt);
    saveModel(quantized.model, writer.modelPath(), {}, saving.part(0, 0.7));
    checkSavedModel(writer.modelPath(), original, quantized.notices, saving);
    writer.copySideFiles(recipe, saving.part(0.9, 1));
    makeWeightsReleasable(quantized, original, saving);

    Verification verification = verifyWith(reference, recipe, data, options, [&](const VerifyRequest& request) {
        return (recipe.verify ? verifyQuantized : describeQuantized)(original, quantized, writer.modelPath(), *backend,
                                                                     request, progress.part(savedAt, 1));
    });
    recipe.settings = quantized.settings;
    return bundleOf(std::move(recipe), std::move(verification), options, clock);
}

/// The samples that the model of `made` was calibrated on, prepared as `recipe` says. Where they cannot be told any
/// more, all that they may have been.
SamplesPtr calibrationOf(const Bundle& made, Recipe recipe, const Model& model, const RunOptions& options,
                         const Progress& progress)
{
    if (made.result.calibration.samples == 0)
        return nullptr;
    recipe.evaluationPath = made.recipe.evaluationPath;
    recipe.verify = made.recipe.verify && (recipe.evaluationPath.isEmpty() || QFileInfo::exists(recipe.evaluationPath));
    recipe.data.labelsPath.clear();
    recipe.data.labelColumn.clear();
    SamplesPtr rebuilt = openRunData(recipe, model, options.runtime, progress).calibration;
    if (!rebuilt || rebuilt->fingerprint(progress) == made.result.calibration.fingerprint)
        return rebuilt;
    recipe.verify = false;
    return openRunData(recipe, model, options.runtime, progress).calibration;
}

Bundle compareInto(BundleWriter* writer, const Recipe& recipe, const QString& otherPath, const RunOptions& options,
                   const Progress& progress)
{
    QElapsedTimer clock;
    clock.start();
    const Progress loading = progress.stage(Message::tr("Loading the models"), 0, 0.05);
    const FloatReference reference(recipe, options.runtime, loading.part(0, 0.5));
    const Model& original = reference.model();
    const Model other = loadRunnableModel(otherPath, loading.part(0.5, 1));
    if (writer)
        writer->refuseToReplace(QStringList{original.path, other.path} + original.externalFiles + other.externalFiles);

    // With a bundle's recipe, the samples that were held out then are the ones to judge on now.
    Recipe judged = recipe;
    judged.verify = true;
    if (!judged.evaluationPath.isEmpty())
        judged.calibrationPath.clear();
    RunData data =
        openRunData(judged, original, options.runtime, progress.stage(Message::tr("Opening the data"), 0.05, 0.1));
    data.calibration.reset();
    // Only a bundle of our own says what its model was calibrated on.
    if (const QString folder = QFileInfo(otherPath).path();
        QFileInfo::exists(recipe.calibrationPath) && isBundle(folder))
        data.calibration =
            calibrationOf(*loadBundleSummary(folder), recipe, original, options, progress.part(0.1, 0.1));

    Verification verification = verifyWith(reference, recipe, data, options, [&](const VerifyRequest& request) {
        return compareModels(original, other, request, progress.part(0.1, 0.97));
    });
    if (writer)
        writer->copyModel(other, progress.stage(Message::tr("Saving the bundle"), 0.97, 1));
    return bundleOf(recipe, std::move(verification), options, clock);
}

Bundle recheckInto(BundleWriter& writer, const Bundle& earlier, Recipe recipe, const RunOptions& options,
                   const Progress& progress)
{
    QElapsedTimer clock;
    clock.start();
    if (earlier.recipe.mentionedTarget != asNamedByUser(options.runtime.target)) {
        throw Error(ErrorKind::InvalidRecipe, recipe.modelPath, Message::tr("That run was judged on another target."),
                    Message::tr("Quantize it again."));
    }
    recipe.settings = earlier.recipe.settings;
    recipe.verify = true;
    const Progress loading = progress.stage(Message::tr("Loading the models"), 0, 0.05);
    const FloatReference reference(recipe, options.runtime, loading.part(0, 0.5));
    const Model& original = reference.model();
    const Model quantized = loadRunnableModel(earlier.result.quantizedModel.path, loading.part(0.5, 1));
    const Progress opening = progress.stage(Message::tr("Opening the data"), 0.05, 0.15);
    RunData data = openRunData(recipe, original, options.runtime, opening.part(0, 0.5));
    if (!data.evaluation) {
        throw Error(ErrorKind::InvalidData, recipe.modelPath, Message::tr("There is no evaluation data to check on."),
                    Message::tr("Choose some evaluation data."));
    }
    const auto wouldCalibrate = static_cast<std::int64_t>(data.calibration ? data.calibration->size() : 0);
    data.calibration = calibrationOf(earlier, recipe, original, options, opening.part(0.5, 1));

    Verification verification{earlier.result, earlier.analysis};
    if (recipe.thresholds != earlier.recipe.thresholds || recipe.taskChoice != earlier.recipe.taskChoice) {
        verification.result.search.clear();
        if (verification.result.searchAim == SearchAim::TheseLimits)
            verification.result.searchAim = SearchAim::EarlierLimits;
        std::erase_if(verification.result.notices,
                      [](const Notice& notice) { return notice.kind == kinds::targetNotMet; });
    }
    const std::shared_ptr<const Backend> backend =
        earlier.isComparison() ? nullptr : loadBackend(recipe.settings.backend);
    verification = checkOutputsAgain(original, quantized, backend.get(), std::move(verification),
                                     requestFor(reference, recipe, data, options), progress.part(0.15, 0.97));
    verification.result.heldOut = data.heldOut;
    if (!earlier.isComparison() && wouldCalibrate != earlier.result.calibration.samples) {
        tell(verification, {"recipe_calibrates_otherwise",
                            Message::tr("The model was calibrated on %1 samples. With this evaluation data its recipe "
                                        "calibrates on %2, and so makes a slightly different one.")
                                .arg(earlier.result.calibration.samples)
                                .arg(wouldCalibrate),
                            Severity::Information,
                            {},
                            true});
    }
    // A file beside the model may have turned out to be the samples' labels.
    Bundle files{.folder = earlier.folder, .result = earlier.result};
    const std::map<QString, QString> sideFiles = sideFilesOf(recipe);
    std::erase_if(files.result.copiedFiles, [&](const auto& file) {
        return isSideFileName(toQString(file.first)) && !sideFiles.contains(toQString(file.first));
    });
    writer.copyFilesOf(files, progress.stage(Message::tr("Saving the bundle"), 0.97, 1));
    Bundle bundle = bundleOf(std::move(recipe), std::move(verification), options, clock);
    bundle.result.seconds += earlier.result.seconds;
    return bundle;
}

} // namespace

BundlePtr runQuantization(const Recipe& recipe, const QString& outputFolder, const RunOptions& options,
                          const Progress& progress)
{
    BundleWriter writer(outputFolder, options.force, readersOf(outputFolder, options));
    writer.refuseToReplace({recipe.modelPath});
    try {
        return recorded(
            writer.finish(quantizeInto(writer, recipe, withTargetReady(options, recipe, progress), progress), progress),
            options);
    } catch (const Error& error) {
        throw inContextOf(error, recipe, &writer);
    }
}

BundlePtr runRecheck(const Bundle& earlier, const Recipe& wanted, const QString& outputFolder,
                     const RunOptions& options, const Progress& progress)
{
    BundleWriter writer(outputFolder, options.force, readersOf(outputFolder, options));
    try {
        return recorded(writer.finish(recheckInto(writer, earlier, wanted,
                                                  withTargetReady(options, earlier.recipe, progress), progress),
                                      progress),
                        options);
    } catch (const Error& error) {
        throw inContextOf(error, wanted, &writer);
    }
}

BundlePtr runComparison(const Recipe& recipe, const QString& otherModelPath, const QString& outputFolder,
                        const RunOptions& options, const Progress& progress)
{
    const auto writer = outputFolder.isEmpty() ? nullptr
                                               : std::make_unique<BundleWriter>(outputFolder, options.force,
                                                                                readersOf(outputFolder, options));
    try {
        Bundle bundle =
            compareInto(writer.get(), recipe, otherModelPath, withTargetReady(options, recipe, progress), progress);
        return recorded(writer ? writer->finish(std::move(bundle), progress)
                               : std::make_shared<const Bundle>(std::move(bundle)),
                        options);
    } catch (const Error& error) {
        throw inContextOf(error, recipe, writer.get());
    }
}

} // namespace ql
