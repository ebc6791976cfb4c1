#include "core/refine/layer_by_layer.h"

#include "core/base/memory.h"
#include "core/base/parallel.h"
#include "core/data/filler.h"
#include "core/model/graph_index.h"
#include "core/ops/operator_table.h"
#include "core/plan/weight_bits.h"
#include "core/refine/model_stages.h"
#include "core/weights/tied_tables.h"

namespace ql {
namespace {

size_t feedsThatFit(const std::vector<Stage>& stages, const Workload& workload, std::int64_t budget)
{
    std::int64_t held = 0;
    std::int64_t most = 1;
    // The last is fitted, and never run.
    for (const Stage& stage : std::span(stages).first(stages.size() - 1)) {
        for (const std::string& value : stage.outputs())
            held += workload.elements(value);
        for (const std::string& value : stage.expired)
            held = std::max<std::int64_t>(held - workload.elements(value), 0);
        most = std::max(most, held);
    }
    return std::max<std::int64_t>(budget / (2 * most), 4);
}

/// One feed on its way through the model.
struct FeedInFlight {
    Feed feed;
    std::shared_ptr<const MarkedValues> marks;
    ValueLookup exact;
    ValueLookup rounded;
};

/// A layer that mixes tokens has them as its channels, and its input is taken whole.
Tensor inputWithoutFiller(const Node& layer, const Tensor& input, const FeedInFlight& flight)
{
    const Tensor trimmed = withoutFiller(input, valueIn(*flight.marks, layer.input(0)), flight.feed);
    const int channelAxis = hasTrait(layer, op::Convolves) ? 1 : input.rank() - 1;
    return trimmed.shape()[channelAxis] == input.shape()[channelAxis] ? trimmed : input;
}

/// Those of one stage, which fitting and advancing share.
struct StageSessions {
    std::optional<Session> exact;
    std::optional<Session> rounded;
};

class LayerWalk {
public:
    LayerWalk(const Model& model, const Plan& plan, RefinedWeights& result, const CalibrationData& data,
              const Workload& workload, const FitOptions& options)
        : m_result(result)
        , m_rounding(plan, result.parameters)
        , m_follower(model)
        , m_runtime(data.runtime)
        , m_options(options)
        , m_sampledInputBudget(activationBudget(model.graph) / 5)
    {
        const GraphIndex index(model.graph);
        for (const Node& node : model.graph.nodes) {
            if (!hasTrait(node, op::Adds))
                continue;
            m_summed.insert(node.inputs.begin(), node.inputs.end());
            for (const int side : {0, 1}) {
                if (index.soleReader(node.input(side)) == &node
                    && workload.shape(node.input(0)) == workload.shape(node.input(1)))
                    m_shortcuts[node.input(side)] = node.input(1 - side);
            }
        }
        const std::vector<WeightSite> sites = weightSites(model, plan);
        std::map<const Storage*, int> readers;
        for (const WeightSite& site : sites)
            ++readers[site.weight.storage().get()];
        // A tied weight stays as rounded, so that it is still stored once. With 4 bits that would lose too much, and
        // its table takes what is fitted.
        for (const TiedTable& tie : findTiedTables(sites)) {
            const WeightSite& product = sites[tie.product];
            int& count = readers[product.weight.storage().get()];
            if (!hasFourBits(*product.plan)) {
                ++count;
                continue;
            }
            m_tables.emplace(product.node->id, std::pair(sites[tie.table].plan, tie));
            count -= sites[tie.table].weight.storage() == product.weight.storage() ? 1 : 0;
        }
        for (const WeightSite& site : sites) {
            if (canSampleInputs(site) && readers[site.weight.storage().get()] == 1
                && site.weight.size() <= largestFittedWeight)
                m_sites[site.node->id] = site;
        }
    }

    const WeightSite* siteOf(const Stage& stage) const
    {
        const auto found = stage.unit != nullptr ? m_sites.find(stage.unit->root) : m_sites.end();
        const bool readsInput =
            found != m_sites.end() && std::ranges::count(stage.inputs(), found->second.node->input(0)) > 0;
        return readsInput ? &found->second : nullptr;
    }

    void load(const CalibrationData& fitting, const CalibrationData& checking, const Progress& progress);
    void fit(const Stage& stage, const WeightSite& site, StageSessions& sessions, const Progress& progress);
    void advance(const Stage& stage, StageSessions& sessions, const Progress& progress);

private:
    Tensor shortcutErrorOf(const Stage& stage, const FeedInFlight& flight) const;
    /// Gives the weight the other bias where the stage's output, after its activation, is then closer.
    void chooseBias(const Stage& stage, QuantizedWeight& weight, Tensor other, StageSessions& sessions,
                    const Progress& progress) const;

    RefinedWeights& m_result;
    ActivationRounding m_rounding;
    AxisFollower m_follower;
    RuntimeOptions m_runtime;
    FitOptions m_options;
    std::int64_t m_sampledInputBudget;
    std::map<NodeId, WeightSite> m_sites;
    /// By the product that they are tied to.
    std::multimap<NodeId, std::pair<const WeightPlan*, TiedTable>> m_tables;
    std::set<std::string> m_summed;
    /// By the value that they are added to.
    std::map<std::string, std::string> m_shortcuts;
    /// Those to fit to come first.
    std::vector<FeedInFlight> m_feeds;
    size_t m_fittingCount = 0;
};

void LayerWalk::load(const CalibrationData& fitting, const CalibrationData& checking, const Progress& progress)
{
    m_fittingCount = fitting.feeds.size();
    m_feeds.resize(m_fittingCount + checking.feeds.size());
    parallelFor(m_feeds.size(), m_runtime.threads, progress, [&](size_t at) {
        FeedInFlight& flight = m_feeds[at];
        flight.feed =
            fitting.samples->feed(at < m_fittingCount ? fitting.feeds[at] : checking.feeds[at - m_fittingCount]);
        flight.marks = m_follower.marksIn(flight.feed);
        flight.exact = ValueLookup(flight.feed.inputs.begin(), flight.feed.inputs.end());
        flight.rounded = flight.exact;
        flight.feed.inputs.clear();
    });
}

Tensor LayerWalk::shortcutErrorOf(const Stage& stage, const FeedInFlight& flight) const
{
    const std::string shortcut = valueIn(m_shortcuts, stage.outputs().front());
    const Tensor* exact = findIn(flight.exact, shortcut);
    const Tensor* rounded = findIn(flight.rounded, shortcut);
    if (!exact || !rounded || exact->shape() != rounded->shape() || !flight.marks->empty()
        || hasTrait(stage.part.graph.nodes.back(), op::Clamps))
        return {};
    std::vector<float> error = exact->toFloats();
    addScaled(rounded->values<float>(), -1, error.data());
    return Tensor::from(exact->shape(), std::move(error));
}

void LayerWalk::fit(const Stage& stage, const WeightSite& site, StageSessions& sessions, const Progress& progress)
{
    const std::string& input = site.node->input(0);
    const WeightRows rows(site);
    const std::int64_t features = rows.length() * site.node->integer("group", 1);
    const std::int64_t columns =
        std::min(std::max(6 * rows.length(), std::min<std::int64_t>(256 * rows.length(), 4096)),
                 std::max<std::int64_t>(m_sampledInputBudget / features, 256));

    const auto sample = [&](std::span<const FeedInFlight> feeds, std::int64_t wanted) {
        std::vector<InputPair> pairs(feeds.size());
        parallelFor(feeds.size(), m_runtime.threads, progress.part(0, 0), [&](size_t at) {
            const Tensor rounded = m_rounding.entering(stage, {{input, feeds[at].rounded.at(input)}}).front().second;
            pairs[at] = {inputWithoutFiller(*site.node, feeds[at].exact.at(input), feeds[at]),
                         inputWithoutFiller(*site.node, rounded, feeds[at]), shortcutErrorOf(stage, feeds[at])};
        });
        return sampleLayerInputs(site, pairs, wanted, m_runtime.threads, progress.part(0, 0));
    };

    QuantizedWeight& weight = m_result.parameters.weights.at({site.node->id, site.plan->input});
    const auto [firstTable, tablesEnd] = m_tables.equal_range(site.node->id);
    FitOptions options = m_options;
    options.refits = firstTable == tablesEnd;
    FittedLayer fitted =
        fitLayer(site, weight, sample(std::span(m_feeds).first(m_fittingCount), columns),
                 sample(std::span(m_feeds).subspan(m_fittingCount), columns / 4),
                 scaleFloors(site, site.bias, rows.count(), m_result.parameters.activations), options, progress);
    m_result.compensatedLayers += fitted.compensated ? 1 : 0;
    m_result.correctedBiases += fitted.weight.bias.isNull() ? 0 : 1;
    weight = std::move(fitted.weight);
    for (auto entry = firstTable; entry != tablesEnd; ++entry) {
        const auto& [table, tie] = entry->second;
        m_result.parameters.weights.at({table->node, table->input}) = tableFromProduct(weight, tie);
    }
    if (!weight.bias.isNull())
        chooseBias(stage, weight, std::move(fitted.biasWithInherited), sessions, progress.part(1, 1));
}

void LayerWalk::chooseBias(const Stage& stage, QuantizedWeight& weight, Tensor other, StageSessions& sessions,
                           const Progress& progress) const
{
    const Session& exact = sessions.exact.emplace(stageSession(stage.part, m_runtime));
    Session withOwn = stageSession(withRoundedWeights(stage, m_result.parameters), m_runtime);
    std::swap(weight.bias, other);
    Session withOther = stageSession(withRoundedWeights(stage, m_result.parameters), m_runtime);

    const auto errorsOnFeed = [&](size_t at) {
        const FeedInFlight& flight = m_feeds[m_fittingCount + at];
        Tensor wanted = exact.run(stageInputs(stage, flight.exact)).front();
        if (const Tensor error = shortcutErrorOf(stage, flight); !error.isNull() && error.shape() == wanted.shape()) {
            std::vector<float> values = wanted.toFloats();
            addScaled(error.values<float>(), 1, values.data());
            wanted = Tensor::from(wanted.shape(), std::move(values));
        }
        const NamedTensors inputs = m_rounding.entering(stage, stageInputs(stage, flight.rounded));
        const auto error = [&](const Session& session) {
            const Tensor got = session.run(inputs).front();
            return got.shape() == wanted.shape() ? squaredDistance(wanted.values<float>(), got.values<float>()) : 0;
        };
        return std::pair(error(withOwn), error(withOther));
    };
    // Before a residual sum the Relu is out of sight, and a slight gain here tends to cost more after it.
    const double requiredShare = m_summed.contains(stage.outputs().front()) ? 0.9 : 1;
    double margin = 0;
    mapInOrder(
        m_feeds.size() - m_fittingCount, m_runtime.threads, progress, errorsOnFeed,
        [&](size_t, std::pair<double, double> errors) { margin += requiredShare * errors.first - errors.second; });
    if (!(margin > 0))
        weight.bias = std::move(other);
    sessions.rounded = std::move(margin > 0 ? withOther : withOwn);
}

void LayerWalk::advance(const Stage& stage, StageSessions& sessions, const Progress& progress)
{
    const WeightSite* site = siteOf(stage);
    const bool repacks = site != nullptr && hasTrait(site->node, op::MatrixProduct);
    const Session& exact =
        sessions.exact ? *sessions.exact : sessions.exact.emplace(stageSession(stage.part, m_runtime, repacks));
    std::optional<Session>& rounded = sessions.rounded;
    if (!rounded && stage.unit != nullptr && !stage.part.graph.initializers.empty())
        rounded = stageSession(withRoundedWeights(stage, m_result.parameters), m_runtime, repacks);

    parallelFor(m_feeds.size(), m_runtime.threads, progress, [&](size_t at) {
        FeedInFlight& flight = m_feeds[at];
        storeOutputs(stage, exact.run(stageInputs(stage, flight.exact)), flight.exact);
        dropExpired(stage, flight.exact);
        const NamedTensors inputs = m_rounding.entering(stage, stageInputs(stage, flight.rounded));
        storeOutputs(stage, m_rounding.leaving(stage, (rounded ? *rounded : exact).run(inputs)), flight.rounded);
        dropExpired(stage, flight.rounded);
    });
}

} // namespace

RefinedWeights refineLayerByLayer(const Model& model, const Workload& workload, const Plan& plan, Parameters nearest,
                                  const CalibrationData& data, const FitOptions& options, const Progress& progress)
{
    RefinedWeights result{std::move(nearest)};
    progress.throwIfCancelled();
    std::vector<Stage> stages = splitIntoStages(model, plan);
    progress.throwIfCancelled();
    if (stages.empty()) {
        result.obstacle = Message::tr("The model passes sequences or values of unknown type between its layers.");
        return result;
    }
    LayerWalk walk(model, plan, result, data, workload, options);
    while (!stages.empty() && walk.siteOf(stages.back()) == nullptr)
        stages.pop_back();
    if (stages.empty()) {
        result.obstacle =
            Message::tr("The main graph has no convolution or matrix product with quantized weights of its own "
                        "that are small enough to fit.");
        return result;
    }

    const std::int64_t budget = activationBudget(model.graph);
    const size_t feeds = feedsThatFit(stages, workload, budget);
    walk.load(data.forFitting().thinnedTo(feeds - feeds / 4), data.forChecking().thinnedTo(feeds / 4),
              progress.part(0, 0));
    const double share = 1.0 / static_cast<double>(stages.size());
    double done = 0;
    for (const Stage& stage : stages) {
        StageSessions sessions;
        if (const WeightSite* site = walk.siteOf(stage))
            walk.fit(stage, *site, sessions, progress.part(done, done + share / 2));
        if (&stage != &stages.back())
            walk.advance(stage, sessions, progress.part(done + share / 2, done + share));
        sessions = {};
        releasePages(stage.part);
        done += share;
        if (workload.elements(stage.outputs().front()) * static_cast<std::int64_t>(feeds) > budget / 8)
            returnFreedMemory();
    }
    return result;
}

} // namespace ql
