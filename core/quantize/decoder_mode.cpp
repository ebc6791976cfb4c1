#include "core/quantize/decoder_mode.h"

#include "core/backend/backend.h"
#include "core/quantize/steps/steps.h"

namespace ql {
namespace {

/// Of dynamic kernels over blocks, for one token.
std::optional<double> speedOfDynamic(Draft& inBlocks, const Draft& dynamic, const Decoder& decoder,
                                     const Progress& progress)
{
    const NamedTensors oneToken = decoder.firstInputs(tokenRow({decoder.tokensIn(inBlocks.example.value()).front()}));
    const Model blocks = inBlocks.written(progress.part(0, 0.3));
    const Model rival = dynamic.written(progress.part(0.3, 0.6));
    return measuredSpeedup({blocks, rival, oneToken}, *inBlocks.backend, inBlocks.settings.timings, inBlocks.runtime,
                           progress.part(0.6, 1));
}

/// With its outliers moved into the weights, which is most of what a whole run would gain.
Standing standingOfDynamic(Draft dynamic, QuantizeRequest request, const Progress& progress)
{
    request.settings = dynamic.settings;
    Quantized unreported;
    Tuning tuning(dynamic, request, unreported, progress.part(0, 0));
    // Not through runSteps(), which would let go of the float model's answers.
    if (const TuningStep step = rescalingStep(); tuning.uses(Technique::OutlierMigration))
        tuning.attempt(step.title, [&] { step.run(tuning, progress.part(0, 0.8)); });
    return tuning.standingOfDraft(progress.part(0.8, 1));
}

} // namespace

DecoderMode measureDecoderMode(Tuning& tuning, const Progress& progress)
{
    Draft& draft = tuning.draft;
    if (!tuning.data.samples || !draft.decoder || !draft.backend->runsOnOnnxRuntimeCpu
        || !isSwitchedOn(Technique::CostModel, draft.settings))
        return {};
    Draft dynamic = draft;
    dynamic.settings.mode = dynamic.mode = Mode::Dynamic;
    dynamic.settings.defaults.weightBits.reset();

    const std::optional<double> speed = speedOfDynamic(draft, dynamic, *draft.decoder, progress.part(0, 0.3));
    if (!speed)
        return {};
    if (*speed < Budget::leastSpeedup) {
        return {false, Message::tr("The weights have 8 bits in blocks. Dynamic int8 was not clearly faster on this CPU "
                                   "(%1 times the speed of blocks).")
                           .arg(*speed, 'f', 2)};
    }
    const Standing standing = standingOfDynamic(std::move(dynamic), tuning.request, progress.part(0.3, 1));
    const bool isSafe = standing.shortfallDb + Budget::marginOfRivalDb <= 0;
    const Message why = isSafe ? Message::tr("The mode is dynamic, which was %1 times as fast on this CPU as 8-bit "
                                             "blocks, with a KL divergence of %2 on calibration text.")
                               : Message::tr("The weights have 8 bits in blocks. Dynamic int8 was %1 times as fast on "
                                             "this CPU, but its KL divergence of %2 on calibration text leaves too "
                                             "little margin for other text.");
    return {isSafe, why.arg(*speed, 'f', 2).arg(outputNoise(standing.parity), 'g', 2)};
}

} // namespace ql
