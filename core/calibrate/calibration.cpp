#include "core/calibrate/calibration.h"

#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/calibrate/calibration_cache.h"
#include "core/data/filler.h"
#include "core/ops/branches.h"
#include "core/runtime/lent_matrices.h"

namespace ql {
namespace {

constexpr size_t checkingInterval = 4;

/// One inference holds all its probes at once, so a model with huge activations is observed in several passes.
std::vector<std::vector<std::string>> probeGroups(const Model& model, const Workload& workload,
                                                  const Observations& observations)
{
    constexpr std::int64_t elementsPerPass = 128 << 20;
    std::vector<std::vector<std::string>> groups(1);
    std::int64_t elements = 0;
    const std::unordered_set<NodeId> inBranches = nodesInBranches(model.graph);
    forEachNode(model.graph, [&](const Node& node, const Graph& graph) {
        if (&graph != &model.graph && !inBranches.contains(node.id))
            return;
        for (const std::string& value : node.outputs) {
            if (!observations.contains(value))
                continue;
            elements += workload.elements(value);
            if (elements > elementsPerPass && !groups.back().empty()) {
                groups.emplace_back();
                elements = workload.elements(value);
            }
            groups.back().push_back(value);
        }
    });
    return groups;
}

Statistics observeGroup(const Model& model, const std::vector<std::string>& probes, const Observations& observations,
                        const CalibrationData& data, SessionOptions::Optimization optimization,
                        const Progress& progress)
{
    std::optional<Session> session;
    if (!probes.empty()) {
        session.emplace(
            model, data.runtime,
            SessionOptions{.optimization = optimization, .probes = probes, .prepackWeights = isWorthRepacking(model)});
    }

    // The runtime has just freed a copy of the weights.
    returnFreedMemory();

    std::vector<std::string> names = probes;
    std::ranges::copy_if(model.graph.inputs, std::back_inserter(names),
                         [&](const std::string& input) { return observations.contains(input); });
    std::vector<Observation> wanted;
    for (const std::string& name : names)
        wanted.push_back(observations.at(name));

    const AxisFollower follower(model);
    const auto observeFeed = [&](size_t at) {
        const Feed feed = data.samples->feed(data.feeds[at]);
        std::vector<Tensor> values = session ? session->run(feed.inputs, probes) : std::vector<Tensor>();
        const std::map<std::string, Tensor> inputs(feed.inputs.begin(), feed.inputs.end());
        for (const std::string& input : std::span(names).subspan(probes.size()))
            values.push_back(inputs.at(input));
        const std::shared_ptr<const MarkedValues> marks = follower.marksIn(feed);
        std::vector<ValueStatistics> found;
        for (size_t value = 0; value < values.size(); ++value) {
            progress.throwIfCancelled();
            const Tensor real = withoutFiller(values[value], valueIn(*marks, names[value]), feed);
            found.push_back(ValueStatistics::of(real, wanted[value], feed.firstSample));
        }
        return found;
    };

    std::vector<ValueStatistics> totals(names.size());
    mapInOrder(data.feeds.size(), data.runtime.threads, progress, observeFeed,
               [&](size_t, const std::vector<ValueStatistics>& found) {
                   for (size_t value = 0; value < found.size(); ++value) {
                       progress.throwIfCancelled();
                       totals[value].merge(found[value]);
                   }
               });
    Statistics statistics;
    for (size_t value = 0; value < names.size() && !data.feeds.empty(); ++value)
        statistics.emplace(names[value], std::move(totals[value]));
    return statistics;
}

CalibrationData withFeedsWhere(CalibrationData data, bool checking)
{
    std::erase_if(data.feeds,
                  [&](size_t feed) { return (feed % checkingInterval == checkingInterval - 1) != checking; });
    return data;
}

} // namespace

CalibrationData CalibrationData::thinnedTo(size_t count) const
{
    CalibrationData thinned = *this;
    if (count < feeds.size()) {
        thinned.feeds.resize(count);
        for (size_t at = 0; at < count; ++at)
            thinned.feeds[at] = feeds[at * feeds.size() / count];
    }
    return thinned;
}

CalibrationData CalibrationData::forChecking() const
{
    return withFeedsWhere(*this, true);
}

CalibrationData CalibrationData::forFitting() const
{
    return withFeedsWhere(*this, false);
}

Statistics calibrate(const Model& model, const Workload& workload, const Observations& observations,
                     const CalibrationData& data, const Progress& progress)
{
    const QByteArray key = data.cache ? CalibrationCache::keyOf(model, observations, data, progress) : QByteArray();
    if (std::optional<Statistics> kept = data.cache ? data.cache->find(key) : std::nullopt)
        return std::move(*kept);

    const std::vector<std::vector<std::string>> groups = probeGroups(model, workload, observations);
    const double share = 1.0 / static_cast<double>(groups.size());
    Statistics statistics;
    double done = 0;
    for (const std::vector<std::string>& probes : groups) {
        const auto observe = [&](SessionOptions::Optimization optimization) {
            statistics.merge(
                observeGroup(model, probes, observations, data, optimization, progress.part(done, done + share)));
        };
        try {
            observe(SessionOptions::Optimization::Full);
        } catch (const SessionError& error) {
            // Probes change what the runtime's optimizers do, and the values are the same without those.
            qInfo("Calibrating without graph optimizations: %s", error.what());
            observe(SessionOptions::Optimization::None);
        }
        done += share;
    }
    if (data.cache)
        data.cache->keep(key, statistics);
    return statistics;
}

} // namespace ql
