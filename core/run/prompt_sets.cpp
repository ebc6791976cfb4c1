#include "core/run/prompt_sets.h"

#include "core/analysis/deployment_warnings.h"
#include "core/base/memory.h"
#include "core/data/amended_samples.h"
#include "core/data/decoding/prompts.h"

namespace ql {
namespace {

constexpr size_t mostEvaluationPrompts = 32;
constexpr size_t mostCalibrationPrompts = 256;
/// With room for those that are copies, or held out.
constexpr size_t mostPromptsKept = 500;

} // namespace

SamplesPtr withFewerPrompts(SamplesPtr samples)
{
    if (!samples->prompting())
        return samples;
    samples = copiedPrompts(*spreadSubset(*samples, mostPromptsKept));
    returnFreedMemory();
    return samples;
}

double heldOutShareOfPrompts(double share, size_t count)
{
    constexpr size_t fewestForVerdict = 20;
    constexpr size_t enoughForVerdict = 24;
    constexpr size_t fewestForCalibration = 8;
    if (count < fewestForVerdict + fewestForCalibration)
        return share;
    const size_t held = std::min(enoughForVerdict, count - fewestForCalibration);
    return std::max(share, static_cast<double>(held) / static_cast<double>(count));
}

void limitPrompts(RunData& data, size_t inCalibrationFile, size_t inEvaluationFile)
{
    // Tuning continues only as many of these as its budget of tokens allows, so their number is not worth a notice.
    if (data.calibration && data.calibration->prompting() && data.calibration->size() > mostCalibrationPrompts)
        data.calibration = spreadSubset(*data.calibration, mostCalibrationPrompts);

    const size_t inFile = data.heldOut ? inCalibrationFile : inEvaluationFile;
    SamplesPtr& judged = data.evaluation;
    if (!judged || !judged->prompting() || (judged->size() <= mostEvaluationPrompts && inFile <= mostPromptsKept))
        return;
    judged = spreadSubset(*judged, mostEvaluationPrompts);
    const Message sentence =
        Message::tr("To bound the time, the model is judged on %1 of the %2 prompts, evenly spread.");
    judged = amended(
        judged, {.added = {{"prompts_left_out", sentence.arg(judged->size()).arg(inFile), Severity::Information}}});
}

} // namespace ql
