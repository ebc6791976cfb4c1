#include "core/analysis/verify.h"

#include "core/analysis/block_outcomes.h"
#include "core/analysis/deployment_warnings.h"
#include "core/analysis/file_facts.h"
#include "core/analysis/final_verdict.h"
#include "core/analysis/findings.h"
#include "core/analysis/integer_share.h"
#include "core/analysis/measurement.h"
#include "core/analysis/number_format.h"
#include "core/analysis/target_check.h"
#include "core/analysis/target_scope.h"
#include "core/analysis/value_matching.h"
#include "core/analysis/weights.h"
#include "core/backend/backend.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/version.h"
#include "core/model/model_io.h"
#include "core/ops/operator_table.h"
#include "core/passes/prepare.h"
#include "core/plan/planner.h"
#include "core/scheme/techniques.h"

#include <QFileInfo>

#include <algorithm>
#include <ranges>

namespace ql {
namespace {

QStringList filesOfSaved(const QString& path)
{
    const QString weights = path + u".data"_s;
    return QFileInfo::exists(weights) ? QStringList{path, weights} : QStringList{path};
}

/// All that can be said of two models without running them.
Verification beginVerification(const Model& original, const Model& quantized, const QStringList& quantizedFiles,
                               const VerifyRequest& request, const Progress& progress)
{
    Verification verification;
    RunResult& result = verification.result;
    parallelFor(2, request.runtime.threads, progress, [&](size_t at) {
        (at == 0 ? result.floatModel : result.quantizedModel) =
            factsOfFiles(at == 0 ? filesOfModel(original) : quantizedFiles, progress);
    });
    if (!request.editedPath.isEmpty()) {
        result.uneditedBytes = std::exchange(result.floatModel.sizeBytes, 0);
        for (const QString& file : filesOfSaved(request.editedPath))
            result.floatModel.sizeBytes += QFileInfo(file).size();
    }
    result.judgement.thresholds = request.thresholds;
    noteCircumstances(result);
    result.otherFormat = numberFormatOf(quantized, original);
    verification.analysis.modelInterface = interfaceOfModel(quantized);
    verification.analysis.sizes =
        sizeParts(original, result.floatModel.sizeBytes, quantized, result.quantizedModel.sizeBytes);
    return verification;
}

void describeSettings(const Quantized& quantized, const Backend& backend, const VerifyRequest& request,
                      Verification& verification)
{
    RunResult& result = verification.result;
    result.mode = quantized.plan.mode;
    result.preset = quantized.settings.preset;
    result.backend = toQString(backend.name);
    result.techniques = quantized.techniques;
    result.search = quantized.search;
    dropGroundlessEstimates(result.search, backend);
    if (request.searchWasOn && request.calibration)
        result.searchAim = SearchAim::TheseLimits;
    addNewNotices(result.notices, warningsAboutFloatNodes(backend, quantized.model));
    addNewNotices(result.notices, quantized.notices);
    noteTarget(&backend, request.runtime.target, verification);
    verification.analysis.sensitivity = quantized.sensitivity;
}

void holdToIntegerShare(const Model& original, const Quantized& quantized, Verification& verification)
{
    const Settings& settings = quantized.settings;
    if (settings.minIntegerShare.value_or(0) == 0)
        return;
    auto& [result, analysis] = verification;
    const double limit = settings.minIntegerShare.value_or(0);
    if (hasUncountedLayers(quantized.reference))
        result.integerShareLimit = {limit};
    else if (!original.functions.empty())
        result.integerShareLimit = {limit, quantized.plannedIntegerShare};
    else
        result.integerShareLimit =
            integerShareAgainst(limit, result.integerMacShare, analysis.nodes, integerBlockProducts(quantized.model));
}

bool wasApplied(Technique technique, const Quantized& quantized)
{
    return std::ranges::any_of(quantized.techniques, [&](const TechniqueOutcome& outcome) {
        return outcome.applied && outcome.technique == infoOf(technique).key;
    });
}

bool addsScalingNodes(const Quantized& quantized)
{
    return std::ranges::any_of(quantized.reference.graph.nodes, [](const Node& node) { return node.origins.empty(); });
}

/// Preparation refuses some models, such as a quantized one, which can still be compared.
Model preparedOrAsItStands(const Model& model, const PrepareOptions& options, const RuntimeOptions& runtime,
                           const Progress& progress)
{
    try {
        return prepareModel(model, options, runtime, progress).model;
    } catch (const Error& error) {
        qInfo("Comparing a model as it stands: %s", error.what());
        return model;
    }
}

/// The float model with the BatchNorms folded that the other tool has folded, so that their weights can be compared.
Model referenceFor(const Model& floatModel, const Model& other, const RuntimeOptions& runtime, const Progress& progress)
{
    const auto nodes = nodesById(floatModel);
    PrepareOptions options{.minimumOpset = floatModel.opset()};
    for (const auto& [id, chain] : matchGraphs(GraphIndex(floatModel.graph), GraphIndex(other.graph)).nodes) {
        for (const NodeId merged : std::span(chain).subspan(1)) {
            if (hasTrait(nodes.at(merged), op::AffinePerChannel | op::Scales))
                options.fold.insert(merged);
        }
    }
    // In the dynamic form a folded BatchNorm leaves an Add behind, so it is part of no match.
    const auto isBatchNorm = [](const Node& node) { return hasTrait(node, op::AffinePerChannel); };
    if (std::ranges::none_of(other.graph.nodes, isBatchNorm)) {
        for (const Node& node : floatModel.graph.nodes | std::views::filter(isBatchNorm))
            options.fold.insert(node.id);
    }
    return preparedOrAsItStands(floatModel, options, runtime, progress);
}

WeightComparison compareWeightsOfFile(const ModelPair& models, const RunResult& result, const Progress& progress)
{
    // A float model may transpose or reshape its weights as it runs, which preparation has done for the reference.
    const Model other = result.otherFormat == NumberFormat::Unchanged
                          ? preparedOrAsItStands(models.quantized, {.minimumOpset = models.quantized.opset()},
                                                 models.runtime, progress.part(0, 0.5))
                          : models.quantized;
    return compareStoredWeights(models.reference, other, !result.otherIsQuantized(), models.runtime.threads,
                                progress.part(0.5, 1));
}

} // namespace

void noteCircumstances(RunResult& result)
{
    result.created = QDateTime::currentDateTimeUtc();
    result.quantLensVersion = productVersion();
    result.onnxRuntimeVersion = runtimeVersion();
    result.onnxVersion = onnxLibraryVersion();
    result.cpu = cpuInfo();
}

void describeData(const SamplesPtr& samples, DataFacts& facts, RunResult& result, const Progress& progress)
{
    if (!samples)
        return;
    facts = {static_cast<std::int64_t>(samples->size()), samples->fingerprint(progress)};
    result.preprocessing.merge(samples->preprocessing());
    Notices notices = samples->notices();
    for (Notice& notice : notices)
        notice.fromData = true;
    addNewNotices(result.notices, notices);
}

Verification describeQuantized(const Model& original, const Quantized& quantized, const QString& savedPath,
                               const Backend& backend, const VerifyRequest& request, const Progress& progress)
{
    Verification verification =
        beginVerification(original, quantized.model, filesOfSaved(savedPath), request, progress);
    auto& [result, analysis] = verification;
    describeSettings(quantized, backend, request, verification);
    describeData(request.calibration, result.calibration, result, progress);
    result.judgement.summary = Message::tr("Verification was switched off. The quantized model loads, but its outputs "
                                           "were not compared with the float model's.");
    if (result.target) {
        ModelPair models{original, quantized.reference, quantized.model, savedPath, request.runtime};
        models.runtime.job = progress;
        // Made-up inputs may be such that even the float model fails on them.
        const NamedTensors example = request.calibration ? exampleInputs(original, request) : NamedTensors();
        checkOnTarget(models, nullptr, example, request, verification, progress.part(0, 0.9));
    }
    const NodeDecisions decisions = decisionsOfPlan(quantized, original);
    progress.throwIfCancelled();
    // Only a limit on the integer share is worth the time that it takes to fill in open shapes.
    const Model shaped = quantized.settings.minIntegerShare
                           ? withShapesOf(original, exampleInputs(original, request), progress)
                           : original;
    analysis.nodes = nodeOutcomes(shaped, decisions, {});
    holdToIntegerShare(original, quantized, verification);
    analysis.patterns = fusedPatterns(original, decisions, {});
    judgeResult(result, request.thresholds, request.asksForFourBits);
    analysis.findings = deriveFindings(result, analysis, &backend);
    progress.throwIfCancelled();
    return verification;
}

Verification verifyQuantized(const Model& original, const Quantized& quantized, const QString& savedPath,
                             const Backend& backend, const VerifyRequest& request, const Progress& progress)
{
    const Progress weighing = progress.stage(Message::tr("Comparing the weights"), 0, 0.1);
    Verification verification =
        beginVerification(original, quantized.model, filesOfSaved(savedPath), request, weighing.part(0, 0.5));
    auto& [result, analysis] = verification;
    describeSettings(quantized, backend, request, verification);
    analysis.weights = comparePlannedWeights(quantized, request.runtime.threads, weighing.part(0.5, 1));

    result.exactArithmetic = needsExactArithmetic(backend, result.cpu);
    ModelPair models{original, quantized.reference, quantized.model, savedPath, request.runtime, request.editedPath};
    models.runtime.job = progress;
    models.session.exactIntegerProducts = result.exactArithmetic;
    models.rescaled = addsScalingNodes(quantized) || wasApplied(Technique::Equalization, quantized)
                   || wasApplied(Technique::OutlierMigration, quantized);
    models.flatBeyond = quantized.flatBeyond;
    if (addsScalingNodes(quantized)) {
        models.cleanedUp = [&] {
            const Progress job = progress.part(0.55, 0.55);
            return preparedOrAsItStands(
                original, prepareOptionsFor(original, backend, quantized.settings, quantized.plan.mode, job),
                request.runtime, job);
        };
    }
    addNewNotices(result.notices, spareMemoryIfHuge(models, request.thresholds, result));
    try {
        measureModels(models, decisionsOfPlan(quantized, original), request, verification, progress.part(0.1, 1));
    } catch (const SessionError& error) {
        if (error.file() != savedPath)
            throw;
        throw Error(ErrorKind::Runtime, savedPath,
                    Message::tr("The float model runs, but the quantized one does not: %1").arg(error.complaint()),
                    Message::tr("Try another mode or backend, and please report this, with the log."));
    }

    holdToIntegerShare(original, quantized, verification);
    if (result.parity)
        addNewNotices(result.notices, warningsAboutStandIn(backend, result));
    if (result.parity && !result.ranOnProvider())
        addNewNotices(result.notices, warningsAboutTarget(backend, result.cpu));
    describeData(request.evaluation, result.evaluation, result, progress);
    describeData(request.calibration, result.calibration, result, progress);
    judgeResult(result, request.thresholds, request.asksForFourBits);
    analysis.findings = deriveFindings(result, analysis, &backend);
    return verification;
}

Verification compareModels(const Model& floatModel, const Model& other, const VerifyRequest& request,
                           const Progress& progress)
{
    requireWeights(floatModel);
    requireWeights(other);
    requireSameInterface(floatModel, other);
    const Progress matching = progress.stage(Message::tr("Matching the two models"), 0, 0.1);
    Verification verification =
        beginVerification(floatModel, other, filesOfModel(other), request, matching.part(0, 0.4));
    auto& [result, analysis] = verification;

    noteTarget(nullptr, request.runtime.target, verification);
    const Model reference = referenceFor(floatModel, other, request.runtime, matching.part(0.4, 0.7));
    Model quantized = other;
    assignOrigins(quantized, reference);
    ModelPair models{floatModel, reference, quantized, other.path, request.runtime, request.editedPath};
    models.runtime.job = progress;
    models.isComparison = true;
    WeightComparison weights = compareWeightsOfFile(models, result, matching.part(0.7, 1));
    analysis.weights = std::move(weights.weights);
    models.fitsGains = weights.mayBeRescaled;

    addNewNotices(result.notices, spareMemoryIfHuge(models, request.thresholds, result));
    measureModels(models, decisionsOfFile(quantized, floatModel), request, verification, progress.part(0.1, 1));
    analysis.unmatchedTensors.insert(analysis.unmatchedTensors.end(), weights.unmatched.begin(),
                                     weights.unmatched.end());
    addNewNotices(result.notices, weights.notices);

    if (!result.target || result.target->facts.provider.empty()) {
        addNewNotices(result.notices, warningsAboutSaturation(quantized, result.cpu));
        addNewNotices(result.notices, warningsAboutBlockKernels(quantized));
    }
    describeData(request.evaluation, result.evaluation, result, progress);
    judgeResult(result, request.thresholds, request.asksForFourBits);
    analysis.findings = deriveFindings(result, analysis);
    return verification;
}

} // namespace ql
