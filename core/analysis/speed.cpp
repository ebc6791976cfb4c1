#include "core/analysis/speed.h"

#include "core/base/disjoint_sets.h"
#include "core/ops/operators.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <numeric>

namespace ql {
namespace {

using TimingClock = std::chrono::steady_clock;

constexpr size_t fewestRounds = 3;
/// From here on the lowest and the highest round enclose the true median 95 times in 100.
constexpr size_t fewestRoundsForRanks = 6;

double millisecondsSince(TimingClock::time_point start)
{
    return std::chrono::duration<double, std::milli>(TimingClock::now() - start).count();
}

double millisecondsPerRun(const Session& session, const NamedTensors& inputs, int runs, const Progress& progress)
{
    progress.throwIfCancelled();
    const TimingClock::time_point start = TimingClock::now();
    for (int run = 0; run < runs; ++run)
        session.run(inputs);
    return millisecondsSince(start) / runs;
}

/// For each session, the milliseconds of one inference in each round.
std::vector<std::vector<double>> timeRounds(const std::vector<const Session*>& sessions, const NamedTensors& inputs,
                                            double seconds, const Progress& progress)
{
    constexpr size_t mostRounds = 100;
    // The clock and the scheduler disturb anything shorter.
    constexpr double shortestTurnMs = 1;
    // A slow model may take this many times as long, to get enough rounds for ranks.
    constexpr double longestOverrun = 3;

    const TimingClock::time_point start = TimingClock::now();
    double warmUpMs = HUGE_VAL;
    for (const Session* session : sessions)
        warmUpMs = std::min(warmUpMs, millisecondsPerRun(*session, inputs, 1, progress));
    const int runs = static_cast<int>(std::clamp(std::ceil(shortestTurnMs / warmUpMs), 1.0, 200.0));
    std::vector<std::vector<double>> rounds(sessions.size());
    for (size_t round = 0; round < mostRounds; ++round) {
        const double spent = millisecondsSince(start) / 1000 / seconds;
        if (round >= fewestRounds && spent >= (round < fewestRoundsForRanks ? longestOverrun : 1))
            break;
        progress.report(std::min(spent, 1.0));
        for (size_t at = 0; at < sessions.size(); ++at)
            rounds[at].push_back(millisecondsPerRun(*sessions[at], inputs, runs, progress));
    }
    return rounds;
}

Timing medianAndSpread(std::vector<double> values)
{
    std::ranges::sort(values);
    const auto quantile = [&](double share) {
        const double place = share * static_cast<double>(values.size() - 1);
        return std::lerp(values[static_cast<size_t>(place)], values[static_cast<size_t>(std::ceil(place))],
                         place - std::floor(place));
    };
    return {quantile(0.5), {quantile(0.1), quantile(0.9)}};
}

std::vector<double> roundRatios(const std::vector<double>& before, const std::vector<double>& after)
{
    std::vector<double> ratios;
    std::ranges::transform(before, after, std::back_inserter(ratios), std::divides());
    return ratios;
}

/// The sign test's interval of the median. It assumes no distribution, so a stalled round does not move it.
Range intervalByRanks(std::vector<double> ratios)
{
    std::ranges::sort(ratios);
    const auto count = static_cast<double>(ratios.size());
    size_t skipped = 0;
    double chance = std::pow(0.5, count);
    for (double tail = chance;; ++skipped) {
        chance *= (count - static_cast<double>(skipped)) / static_cast<double>(skipped + 1);
        if (tail += chance; tail > 0.025)
            break;
    }
    return {ratios[skipped], ratios[ratios.size() - 1 - skipped]};
}

/// Student's interval of the logarithms, for a model so slow that there are too few rounds for ranks.
Range intervalOfFewRounds(std::vector<double> ratios)
{
    constexpr std::array<double, fewestRoundsForRanks - fewestRounds> studentsT{4.303, 3.182, 2.776};
    std::ranges::transform(ratios, ratios.begin(), [](double ratio) { return std::log(ratio); });
    const auto count = static_cast<double>(ratios.size());
    const double mean = std::reduce(ratios.begin(), ratios.end()) / count;
    double squares = 0;
    for (const double value : ratios)
        squares += (value - mean) * (value - mean);
    const double half = studentsT.at(ratios.size() - fewestRounds) * std::sqrt(squares / (count - 1) / count);
    return {std::exp(mean - half), std::exp(mean + half)};
}

/// The figure that is shown is the ratio of the medians, which a range around the rounds' ratios may just miss.
Range widenedTo(Range range, double ratio)
{
    return {std::min(range.low, ratio), std::max(range.high, ratio)};
}

Range intervalOfSpeedup(const std::vector<double>& before, const std::vector<double>& after)
{
    const std::vector<double> ratios = roundRatios(before, after);
    return widenedTo(ratios.size() < fewestRoundsForRanks ? intervalOfFewRounds(ratios) : intervalByRanks(ratios),
                     medianAndSpread(before).medianMs / medianAndSpread(after).medianMs);
}

std::vector<OperatorTime> timesByOperator(const std::vector<KernelTime>& before, const std::vector<KernelTime>& after)
{
    std::map<std::string, OperatorTime> byOp;
    for (const KernelTime& kernel : before) {
        ++byOp[kernel.op].floatCount;
        byOp[kernel.op].floatMs += kernel.milliseconds;
    }
    for (const KernelTime& kernel : after) {
        ++byOp[kernel.op].quantizedCount;
        byOp[kernel.op].quantizedMs += kernel.milliseconds;
    }
    std::vector<OperatorTime> times;
    for (auto& [op, time] : byOp) {
        time.op = op;
        times.push_back(time);
    }
    std::ranges::stable_sort(times, std::greater(),
                             [](const OperatorTime& time) { return std::max(time.floatMs, time.quantizedMs); });
    return times;
}

std::vector<LayerTime> timesByLayer(const std::vector<KernelTime>& before, const std::vector<KernelTime>& after,
                                    const std::vector<NodeOutcome>& nodes)
{
    // The user's nodes that share a kernel in either model form a group, so that like is timed against like.
    DisjointSets groups;
    std::unordered_set<NodeId> timed;
    for (const std::vector<KernelTime>* kernels : {&before, &after}) {
        for (const KernelTime& kernel : *kernels) {
            for (const NodeId node : kernel.nodes) {
                while (std::cmp_less_equal(groups.size(), node))
                    groups.add();
                groups.join(kernel.nodes.front(), node);
                timed.insert(node);
            }
        }
    }
    std::map<NodeId, LayerTime> byLeader;
    for (const NodeOutcome& node : nodes) {
        if (!timed.contains(node.id))
            continue;
        LayerTime& layer = byLeader[groups.find(node.id)];
        if (layer.nodes.empty())
            layer = {.name = node.name, .fullName = node.fullName};
        layer.nodes.push_back(node.id);
    }
    const auto addTimes = [&](const std::vector<KernelTime>& kernels, double LayerTime::* milliseconds) {
        for (const KernelTime& kernel : kernels) {
            const auto found = kernel.nodes.empty() ? byLeader.end() : byLeader.find(groups.find(kernel.nodes[0]));
            if (found != byLeader.end())
                found->second.*milliseconds += kernel.milliseconds;
        }
    };
    addTimes(before, &LayerTime::floatMs);
    addTimes(after, &LayerTime::quantizedMs);

    std::vector<LayerTime> times;
    for (auto& [leader, time] : byLeader)
        times.push_back(std::move(time));
    std::ranges::stable_sort(times, std::greater(), &LayerTime::quantizedMs);
    return times;
}

} // namespace

TimedRounds timeInTurn(const Session& floatModel, const Session& quantized, const Session* prepared,
                       const NamedTensors& inputs, double seconds, const Progress& progress)
{
    std::vector sessions{&floatModel, &quantized};
    if (prepared)
        sessions.push_back(prepared);
    std::vector<std::vector<double>> rounds = timeRounds(sessions, inputs, seconds, progress);
    rounds.resize(3);
    return {rounds[0], rounds[1], rounds[2]};
}

Timing timeAlone(const Session& session, const NamedTensors& inputs, double seconds, const Progress& progress)
{
    return medianAndSpread(timeRounds({&session}, inputs, seconds, progress).front());
}

Latency latencyOf(const TimedRounds& rounds)
{
    const auto& [before, after, prepared] = rounds;
    Latency latency{medianAndSpread(before), medianAndSpread(after)};
    latency.speedup = latency.floatModel.medianMs / latency.quantizedModel.medianMs;
    latency.speedupSpread = widenedTo(medianAndSpread(roundRatios(before, after)).spreadMs, latency.speedup);
    latency.speedupInterval = intervalOfSpeedup(before, after);
    if (!prepared.empty()) {
        latency.prepared = PreparedTiming{medianAndSpread(prepared), intervalOfSpeedup(before, prepared),
                                          intervalOfSpeedup(prepared, after)};
    }
    latency.rounds = static_cast<int>(before.size());
    return latency;
}

std::vector<KernelTime> byOrigins(std::vector<KernelTime> kernels, const Model& model)
{
    const auto nodes = nodesById(model);
    for (KernelTime& kernel : kernels) {
        std::vector<NodeId> working;
        std::vector<NodeId> served;
        for (const NodeId id : kernel.nodes) {
            const Node& node = *nodes.at(id);
            std::vector<NodeId>& into = hasTrait(node, op::AnyConversion) ? served : working;
            into.insert(into.end(), node.origins.begin(), node.origins.end());
        }
        served.resize(std::min<size_t>(served.size(), 1));
        kernel.nodes = working.empty() ? served : working;
    }
    return kernels;
}

void profileModels(const ModelPair& models, const NamedTensors& inputs, int runs, Analysis& analysis,
                   const Progress& progress)
{
    const auto profile = [&](const Model& model, const QString& path, const Progress& part) {
        return byOrigins(profileKernels(model, path, inputs, runs, models.runtime, part), model);
    };
    const std::vector<KernelTime> before = profile(models.original, models.originalPath(), progress.part(0, 0.5));
    const std::vector<KernelTime> after = profile(models.quantized, models.quantizedPath, progress.part(0.5, 1));
    analysis.operatorTimes = timesByOperator(before, after);
    analysis.layerTimes = timesByLayer(before, after, analysis.nodes);
}

} // namespace ql
