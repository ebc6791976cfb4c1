#include "core/analysis/recheck.h"

#include "core/analysis/file_facts.h"
#include "core/analysis/final_verdict.h"
#include "core/analysis/findings.h"
#include "core/analysis/parity_check.h"

namespace ql {
namespace {

void requireUnchanged(const Model& model, const ModelFileFacts& facts, const Progress& progress)
{
    if (factsOfFiles(filesOfModel(model), progress).sha256 != facts.sha256) {
        throw Error(ErrorKind::InvalidModel, model.path, Message::tr("The model has changed since this run."),
                    Message::tr("Quantize it again."));
    }
}

} // namespace

Verification checkOutputsAgain(const Model& original, const Model& quantized, Verification earlier,
                               const VerifyRequest& request, const Progress& progress)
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
    std::erase_if(result.notices, std::mem_fn(&Notice::fromData));
    result.preprocessing.clear();
    const QString earlierData = result.evaluation.fingerprint;
    describeData(request.evaluation, result.evaluation, result, progress);
    DataFacts calibration;
    describeData(request.calibration, calibration, result, progress);

    ModelPair models{original, original, quantized, quantized.path, request.runtime};
    models.runtime.job = progress;
    const Session floatModel(original.path, models.runtime, models.session);
    models.session.exactIntegerProducts = result.exactArithmetic;
    checkParity(models, floatModel, Session(quantized.path, models.runtime, models.session), request, result, analysis,
                progress.stage(Message::tr("Checking parity"), 0.04, 1));
    if (earlierData != result.evaluation.fingerprint && !analysis.layers.empty()) {
        const Notice notice{
            "layers_from_earlier_data",
            Message::tr("The figures of single layers are from the evaluation data of the first check."),
            Severity::Information};
        if (std::ranges::count(result.notices, notice) == 0)
            result.notices.push_back(notice);
    }
    result.created = QDateTime::currentDateTimeUtc();
    judgeResult(result, request.thresholds);
    analysis.findings = deriveFindings(result, analysis);
    return earlier;
}

} // namespace ql
