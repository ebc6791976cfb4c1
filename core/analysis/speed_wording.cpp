#include "core/analysis/speed_wording.h"

#include "core/base/format.h"
#include "core/parity/figure_arguments.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

TimingCell timingCell(const Timing& timing)
{
    return {formatMilliseconds(timing.medianMs), Message::tr("%1 to %2 in most rounds")
                                                     .arg(formatMilliseconds(timing.spreadMs.low))
                                                     .arg(formatMilliseconds(timing.spreadMs.high))
                                                     .text()};
}

Range speedupRange(const Latency& latency)
{
    return latency.speedupInterval.value_or(latency.speedupSpread);
}

/// Of how many times faster, or else slower.
Range headlineRange(const Latency& latency)
{
    const Range range = speedupRange(latency);
    return latency.change() == SpeedChange::Slower ? Range{1 / range.high, 1 / range.low} : range;
}

QString speedRangeText(const Latency& latency, const Range& range)
{
    return (latency.speedupInterval ? Message::tr("95% interval %1 to %2") : Message::tr("%1 to %2 in most rounds"))
        .arg(ratioPhrase(range.low))
        .arg(ratioPhrase(range.high))
        .text();
}

TimingCell gainCell(double speedup, const Range& interval)
{
    const bool measurable = speedChangeWithin(interval) != SpeedChange::WithinNoise;
    return {(measurable ? ratioPhrase(speedup) : Message::tr("within noise")).text(),
            Message::tr("95% interval %1 to %2").arg(ratioPhrase(interval.low)).arg(ratioPhrase(interval.high)).text()};
}

TimingCell cleanUpGainCell(const Latency& latency)
{
    return gainCell(*latency.cleanUpSpeedup(), latency.prepared->cleanUpInterval);
}

TimingCell wholeGainCell(const Latency& latency)
{
    return {gainCell(latency.speedup, speedupRange(latency)).text, speedRangeText(latency, speedupRange(latency))};
}

bool cleanUpChangesSpeed(const Latency& latency)
{
    return latency.prepared && speedChangeWithin(latency.prepared->cleanUpInterval) != SpeedChange::WithinNoise;
}

/// Where the two float models cannot be told apart, what lies beyond the whole gain is only their noise.
TimingCell quantizingGainCell(const Latency& latency)
{
    const double speedup = *latency.quantizingSpeedup();
    if (!cleanUpChangesSpeed(latency) && std::abs(std::log(speedup)) > std::abs(std::log(latency.speedup)))
        return wholeGainCell(latency);
    return gainCell(speedup, latency.prepared->quantizingInterval);
}

} // namespace

QString speedText(const Latency& latency)
{
    if (latency.change() == SpeedChange::WithinNoise)
        return Message::tr("No measurable difference").text();
    const bool isSlower = latency.change() == SpeedChange::Slower;
    const double ratio = isSlower ? 1 / latency.speedup : latency.speedup;
    // The interval is shown in hundredths, and rounding to tenths must not carry the figure out of it.
    const Range range = headlineRange(latency);
    const double rounded = 10 * std::round(10 * ratio);
    if (rounded >= std::round(100 * range.low) && rounded <= std::round(100 * range.high))
        return formatSpeedup(latency.speedup);
    return (isSlower ? Message::tr("%1 slower") : Message::tr("%1 faster")).arg(ratioPhrase(ratio)).text();
}

QString speedIntervalText(const Latency& latency)
{
    return speedRangeText(latency, headlineRange(latency));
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

Message noSpeedNote(const RunResult& result)
{
    const Notice* notice = result.notice(kinds::noSpeedFromIntegers);
    return notice ? notice->message : Message();
}

std::vector<const Latency*> latenciesOf(const RunResult& result)
{
    std::vector<const Latency*> latencies;
    for (const std::optional<Latency>* latency : {&result.latency, &result.threadedLatency}) {
        if (*latency)
            latencies.push_back(&**latency);
    }
    return latencies;
}

QString threadsText(const Latency& latency)
{
    return Message::tr("%n thread(s)", nullptr, latency.threads).text();
}

QString speedStagesText(const Latency& latency, const Message& otherName)
{
    QStringList stages{u"fp32 "_s + formatMilliseconds(latency.floatModel.medianMs)};
    const auto add = [&](const Message& model, const Timing& timing, const TimingCell& gain) {
        stages << u"%1 %2 (%3)"_s.arg(model.text(), formatMilliseconds(timing.medianMs), gain.text);
    };
    const bool inStages = cleanUpChangesSpeed(latency);
    if (inStages)
        add(Message::tr("cleaned up"), latency.prepared->timing, cleanUpGainCell(latency));
    add(otherName, latency.quantizedModel, inStages ? quantizingGainCell(latency) : wholeGainCell(latency));
    return stages.join(u" → "_s);
}

std::vector<TimingRow> timingRows(const RunResult& result)
{
    const std::vector<const Latency*> latencies = latenciesOf(result);
    if (latencies.empty())
        return {};
    std::vector<TimingRow> rows;
    const auto add = [&](const Message& title, const auto& cellOf) {
        TimingRow& row = rows.emplace_back(title.text());
        for (const Latency* latency : latencies)
            row.cells.push_back(cellOf(*latency));
    };
    const bool inStages = std::ranges::all_of(latencies, [](const Latency* one) { return one->prepared.has_value(); });
    add(Message::tr("fp32, as given"), [](const Latency& one) { return timingCell(one.floatModel); });
    if (inStages)
        add(Message::tr("fp32, cleaned up"), [](const Latency& one) { return timingCell(one.prepared->timing); });
    add(result.otherName(), [](const Latency& one) { return timingCell(one.quantizedModel); });
    if (inStages) {
        add(Message::tr("Gain from clean-up"), cleanUpGainCell);
        add(Message::tr("Gain from quantizing"), quantizingGainCell);
    }
    add(Message::tr("Whole gain"), wholeGainCell);
    return rows;
}

QString tokensASecondText(const Timing& timing, int tokens)
{
    return timing.medianMs > 0 ? formatNumber(1000.0 * tokens / timing.medianMs) : noFigure();
}

Message generationCostsNote()
{
    return Message::tr(
        "Prefill is the first pass, over the whole prompt, and each new token is one step after it. Both "
        "are timed on one thread. Memory is how much the process grew from loading a model and "
        "generating with it.");
}

std::vector<TimingRow> generationRows(const RunResult& result)
{
    if (!result.generation || !result.latency)
        return {};
    const GenerationCosts& costs = *result.generation;
    std::vector<TimingRow> rows;
    const auto addStage = [&](const Message& title, const Latency& latency, int tokens) {
        rows.push_back({title.text(),
                        {timingCell(latency.floatModel), timingCell(latency.quantizedModel), wholeGainCell(latency)}});
        rows.push_back(
            {Message::tr("Tokens a second").text(),
             {{tokensASecondText(latency.floatModel, tokens)}, {tokensASecondText(latency.quantizedModel, tokens)}}});
    };
    addStage(Message::tr("One new token"), *result.latency, 1);
    addStage(Message::tr("Prefill, %n token(s)", nullptr, costs.promptTokens), costs.prefill, costs.promptTokens);
    if (costs.floatMemoryBytes && costs.quantizedMemoryBytes) {
        rows.push_back({Message::tr("Memory").text(),
                        {{formatBytes(*costs.floatMemoryBytes)}, {formatBytes(*costs.quantizedMemoryBytes)}}});
    }
    return rows;
}

} // namespace ql
