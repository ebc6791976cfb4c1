#include "core/quantize/float16_layers.h"

#include "core/backend/backend.h"
#include "core/plan/target_limits.h"
#include "core/quantize/test_run.h"
#include "core/write/half_floats.h"

namespace ql {
namespace {

/// Empty where it succeeded.
Message tryRestoringFloat16(Model& written, const Draft& draft, const Progress& progress)
{
    if (written.opset() < firstHalfScaleOpset)
        return Message::tr("Scales in float16 need opset %1, to which it could not be raised.")
            .arg(firstHalfScaleOpset);
    if (!rangesFitFloat16(written))
        return Message::tr("Some of its quantized ranges are too wide for float16.");
    try {
        Model narrow = withFloat16Of(*draft.original, written, progress);
        testRun(narrow, draft);
        written = std::move(narrow);
        return {};
    } catch (const SessionError&) {
        return causeOfOwnFailure();
    }
}

} // namespace

void restoreFloat16Layers(Model& written, const Draft& draft, Notices& notices, const Progress& progress)
{
    if (!keepsFloat16(*draft.original, *draft.backend))
        return;
    const Message obstacle = tryRestoringFloat16(written, draft, progress);
    const Message runtime = Message::literal(draft.backend->runtime);
    std::erase_if(notices, [](const Notice& notice) { return notice.kind == "widened_to_float32"; });
    if (!obstacle.isEmpty()) {
        notices.push_back({"widened_to_float32",
                           Message::tr("The model’s float16 layers are written in float32, which is slower in %1. %2")
                               .arg(runtime)
                               .arg(obstacle)});
        return;
    }
    notices.push_back(
        {"float16_kept",
         Message::tr("What the model computes in float16 stays in float16, since %1 obeys the types in the file.")
             .arg(runtime),
         Severity::Information});
    if (draft.mode == Mode::Static) {
        notices.push_back({"float16_truncated_on_cpu",
                           Message::tr("On a CPU, ONNX Runtime 1.24 rounds wrongly where it quantizes float16 values, "
                                       "and 1.32 does not. QuantLens corrects this when it runs the file, but other "
                                       "programs that use 1.24 will get poor outputs.")});
    }
}

} // namespace ql
