#include "core/analysis/recheck.h"

#include "core/analysis/deployment_warnings.h"
#include "core/analysis/file_facts.h"
#include "core/analysis/final_verdict.h"
#include "core/analysis/findings.h"
#include "core/analysis/parity_check.h"
#include "core/analysis/target_check.h"
#include "core/analysis/target_scope.h"

namespace ql {
namespace {

void requireUnchanged(const Model& model, const ModelFileFacts& facts, const Progress& progress)
{
    if (factsOfFiles(filesOfModel(model), progress).sha256 != facts.sha256) {
        throw Error(ErrorKind::InvalidModel, model.path, Message::tr("The model has changed since this run."),
                    Message::tr("Quantize it again."));
    }
}

/// A bundle may come from another computer, whose timings and arithmetic do not hold here.
void moveToThisMachine(RunResult& result, Analysis& analysis, const Backend* backend)
{
    const CpuInfo earlier = result.cpu;
    noteCircumstances(result);
    if (earlier.name != result.cpu.name)
        forgetTimings(result, analysis);
    if (!backend)
        return;
    // The reference CPU needs it also where a provider gives the verdict.
    result.exactArithmetic = needsExactArithmetic(*backend, result.cpu);
    if (result.ranOnProvider())
        return;
    for (const Notice& stale : warningsAboutTarget(*backend, earlier))
        std::erase(result.notices, stale);
    addNewNotices(result.notices, warningsAboutTarget(*backend, result.cpu));
}

/// The same file is shared out as before, and only the first check could tell its nodes by the user's names.
void checkOnTargetAgain(const ModelPair& models, const Session& floatModel, const VerifyRequest& request,
                        Verification& verification, const Progress& progress)
{
    RunResult& result = verification.result;
    const std::vector<FallbackNode> cpuNodes = result.target->cpuNodes;
    result.target = TargetRecord{describeTarget(request.runtime.target), result.target->matchesBackend};
    const auto isFallback = [](const Notice& notice) { return notice.kind == cpuFallbackKind; };
    Notices notices;
    std::ranges::copy_if(result.notices, std::back_inserter(notices), isFallback);
    checkOnTarget(models, &floatModel, {}, request, verification, progress);
    result.target->cpuNodes = cpuNodes;
    std::erase_if(result.notices, isFallback);
    result.notices.insert(result.notices.begin(), notices.begin(), notices.end());
}

} // namespace

Verification checkOutputsAgain(const Model& original, const Model& quantized, const Backend* backend,
                               Verification earlier, const VerifyRequest& request, const Progress& progress)
{
    auto& [result, analysis] = earlier;
    requireUnchanged(original, result.floatModel, progress.part(0, 0.02));
    requireUnchanged(quantized, result.quantizedModel, progress.part(0.02, 0.04));
    for (const auto& [input, preprocessing] :
         request.calibration ? request.calibration->preprocessing() : result.preprocessing) {
        const Preprocessing* before = findIn(result.preprocessing, input);
        Preprocessing named = preprocessing;
        named.preset = before ? before->preset : QString();
        if (before && named != *before) {
            throw Error(
                ErrorKind::InvalidRecipe, original.path,
                Message::tr("The pictures are now prepared otherwise than those that the model was calibrated on."),
                Message::tr("Quantize it again."));
        }
    }
    // Bundles of release 0.1.0 do not say which notices came from their data.
    std::erase_if(result.notices, [](const Notice& notice) { return notice.fromData || isDoubt(notice.kind); });
    moveToThisMachine(result, analysis, backend);
    result.preprocessing.clear();
    const QString earlierData = result.evaluation.fingerprint;
    describeData(request.evaluation, result.evaluation, result, progress);
    DataFacts calibration;
    describeData(request.calibration, calibration, result, progress);

    ModelPair models{original, original, quantized, quantized.path, request.runtime, request.editedPath};
    models.runtime.job = progress;
    spareMemoryIfHuge(models, {}, result);
    const Session floatModel(models.originalPath(), models.runtime, models.session);
    models.session.exactIntegerProducts = result.exactArithmetic;
    const Progress checking = progress.stage(Message::tr("Checking parity"), 0.04, 1);
    if (result.target)
        checkOnTargetAgain(models, floatModel, request, earlier, checking);
    else
        checkParity(models, floatModel, Session(quantized.path, models.runtime, models.session), request, result,
                    analysis, checking);
    if (backend && !result.notice(kinds::otherRuntime))
        addNewNotices(result.notices, warningsAboutStandIn(*backend, result));
    if (earlierData != result.evaluation.fingerprint && !analysis.layers.empty()) {
        addNewNotices(result.notices,
                      {{"layers_from_earlier_data",
                        Message::tr("The figures of single layers are from the evaluation data of the first check."),
                        Severity::Information}});
    }
    judgeResult(result, request.thresholds, request.asksForFourBits);
    analysis.findings = deriveFindings(result, analysis, backend);
    return earlier;
}

} // namespace ql
