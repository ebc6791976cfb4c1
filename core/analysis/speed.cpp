#include "core/analysis/speed.h"

#include "core/base/disjoint_sets.h"
#include "core/ops/operators.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace ql {
namespace {

using TimingClock = std::chrono::steady_clock;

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

/// Makes each kernel name the nodes of the user's model. A Q or DQ inside a kernel may serve a neighbour, so it
/// counts only where it is the kernel.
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
            layer.name = node.name;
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

Latency measureLatency(const Session& floatModel, const Session& quantized, const NamedTensors& inputs, double seconds,
                       const Progress& progress)
{
    constexpr int fewestRounds = 3;
    constexpr int mostRounds = 100;
    // The clock and the scheduler disturb anything shorter.
    constexpr double shortestTurnMs = 1;

    const TimingClock::time_point start = TimingClock::now();
    const double warmUpMs = std::min(millisecondsPerRun(floatModel, inputs, 1, progress),
                                     millisecondsPerRun(quantized, inputs, 1, progress));
    const int runs = static_cast<int>(std::clamp(std::ceil(shortestTurnMs / warmUpMs), 1.0, 200.0));
    std::vector<double> before;
    std::vector<double> after;
    std::vector<double> ratios;
    for (int round = 0; round < mostRounds; ++round) {
        const double spent = millisecondsSince(start) / 1000 / seconds;
        if (round >= fewestRounds && spent >= 1)
            break;
        progress.report(std::min(spent, 1.0));
        before.push_back(millisecondsPerRun(floatModel, inputs, runs, progress));
        after.push_back(millisecondsPerRun(quantized, inputs, runs, progress));
        ratios.push_back(before.back() / after.back());
    }
    Latency latency{medianAndSpread(before), medianAndSpread(after)};
    latency.speedup = latency.floatModel.medianMs / latency.quantizedModel.medianMs;
    const Range spread = medianAndSpread(ratios).spreadMs;
    latency.speedupSpread = {std::min(spread.low, latency.speedup), std::max(spread.high, latency.speedup)};
    latency.rounds = static_cast<int>(ratios.size());
    return latency;
}

void profileModels(const ModelPair& models, const NamedTensors& inputs, int runs, Analysis& analysis,
                   const Progress& progress)
{
    const auto profile = [&](const Model& model, const QString& path, const Progress& part) {
        return byOrigins(profileKernels(model, path, inputs, runs, models.runtime, part), model);
    };
    const std::vector<KernelTime> before = profile(models.original, models.original.path, progress.part(0, 0.5));
    const std::vector<KernelTime> after = profile(models.quantized, models.quantizedPath, progress.part(0.5, 1));
    analysis.operatorTimes = timesByOperator(before, after);
    analysis.layerTimes = timesByLayer(before, after, analysis.nodes);
}

} // namespace ql
