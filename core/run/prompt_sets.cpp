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

void thinPrompts(SamplesPtr& prompts, size_t most, size_t inFile, const Message& sentence)
{
    if (!prompts || !prompts->prompting() || (prompts->size() <= most && inFile <= mostPromptsKept))
        return;
    prompts = spreadSubset(*prompts, most);
    const Notice notice{"prompts_left_out", sentence.arg(prompts->size()).arg(inFile), Severity::Information};
    prompts = amended(prompts, {.added = {notice}});
}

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
    thinPrompts(data.calibration, mostCalibrationPrompts, inCalibrationFile,
                Message::tr("To bound the time, calibration draws on %1 of the %2 prompts, evenly spread."));
    thinPrompts(data.evaluation, mostEvaluationPrompts, data.heldOut ? inCalibrationFile : inEvaluationFile,
                Message::tr("To bound the time, the model is judged on %1 of the %2 prompts, evenly spread."));
}

} // namespace ql
