#include "core/analysis/speed_wording.h"

#include "core/base/format.h"
#include "core/parity/figure_arguments.h"

namespace ql {

QString speedText(const Latency& latency)
{
    return latency.change() == SpeedChange::WithinNoise ? Message::tr("No measurable difference").text()
                                                        : formatSpeedup(latency.speedup);
}

QString speedIntervalText(const Latency& latency)
{
    const Range range = latency.speedupInterval.value_or(latency.speedupSpread);
    return (latency.speedupInterval ? Message::tr("95% interval %1 to %2") : Message::tr("%1 to %2 in most rounds"))
        .arg(ratioPhrase(range.low))
        .arg(ratioPhrase(range.high))
        .text();
}

Message cleanUpNote(const Latency& latency)
{
    constexpr double notableShare = 0.25;
    const std::optional<PreparedTiming>& prepared = latency.prepared;
    if (!prepared || latency.change() != SpeedChange::Faster
        || speedChangeWithin(prepared->cleanUpInterval) != SpeedChange::Faster)
        return {};
    const double givenMs = latency.floatModel.medianMs;
    if (givenMs - prepared->timing.medianMs < notableShare * (givenMs - latency.quantizedModel.medianMs))
        return {};
    const Message sentence =
        speedChangeWithin(prepared->quantizingInterval) == SpeedChange::Faster
            ? Message::tr("Part of the speed-up comes from cleaning up the graph, not from quantizing: the float model "
                          "takes %1 as given and %2 once cleaned up, and the quantized one takes %3.")
            : Message::tr("The speed-up comes from cleaning up the graph, and quantizing adds no measurable gain: the "
                          "float model takes %1 as given and %2 once cleaned up, and the quantized one takes %3.");
    return sentence.arg(durationPhrase(givenMs))
        .arg(durationPhrase(prepared->timing.medianMs))
        .arg(durationPhrase(latency.quantizedModel.medianMs));
}

} // namespace ql
