#include "core/search/sensitivity.h"

#include "core/base/parallel.h"
#include "core/data/filler.h"
#include "core/ops/operator_table.h"
#include "core/refine/model_stages.h"
#include "core/search/steering_error.h"

#include <numeric>

namespace ql {
namespace {

/// What one unit's quantization has done over the feeds so far.
struct UnitDeviations {
    /// At the unit's own outputs, with one more cause each.
    SteeringError fromWeights;
    SteeringError withEntry;
    SteeringError withOutput;
    std::vector<SteeringError> atOutputs;

    UnitNoise noise(NodeId root) const
    {
        const double total = relativeNoise(atOutputs);
        const UnitNoise own{root, fromWeights.noise, std::max(withEntry.noise - fromWeights.noise, 0.0),
                            std::max(withOutput.noise - withEntry.noise, 0.0)};
        const double gain = own.total() > 0 ? total / own.total() : 0;
        return {root, own.weights * gain, own.entry * gain, own.output * gain};
    }
};

/// A feed with every value that passes between stages in the float model.
struct FloatPass {
    Feed feed;
    ValueLookup values;
};

size_t passesThatFit(const std::vector<Stage>& stages, const Workload& workload, std::int64_t budget)
{
    std::int64_t elements = 1;
    for (const Stage& stage : stages) {
        for (const std::string& value : stage.outputs())
            elements += workload.elements(value);
    }
    return std::max<std::int64_t>(budget / elements, 1);
}

class SensitivityProbe {
public:
    SensitivityProbe(const Model& model, const std::vector<Stage>& stages, const Plan& plan,
                     const Parameters& parameters, const RankingData& ranking, const Progress& progress)
        : m_outputs(model.graph.outputs)
        , m_ranking(ranking)
        , m_stages(stages)
        , m_parameters(parameters)
        , m_rounding(plan, parameters)
        , m_runtime(ranking.data.runtime)
    {
        for (const Stage& stage : stages) {
            progress.throwIfCancelled();
            // On a few tokens, repacking a matrix takes as long as multiplying by it.
            const bool repacks = ranking.ofNextTokens && hasTrait(stage.part.graph.nodes.front(), op::MatrixProduct);
            m_sessions.push_back(stageSession(stage.part, m_runtime, repacks));
        }
    }

    /// Replaces the feeds that are held.
    void load(const Samples& samples, std::span<const size_t> feeds, const Progress& progress)
    {
        m_passes.assign(feeds.size(), {});
        parallelFor(m_passes.size(), m_runtime.threads, progress, [&](size_t at) {
            FloatPass& pass = m_passes[at];
            pass.feed = samples.feed(feeds[at]);
            pass.values = ValueLookup(pass.feed.inputs.begin(), pass.feed.inputs.end());
            for (size_t stage = 0; stage < m_stages.size(); ++stage)
                storeOutputs(m_stages[stage], m_sessions[stage].run(stageInputs(m_stages[stage], pass.values)),
                             pass.values);
        });
    }

    void measure(size_t first, UnitDeviations& seen, const Progress& progress) const;

private:
    ValueLookup runAfter(size_t first, ValueLookup changed, const FloatPass& pass, const Progress& progress) const;

    const std::vector<std::string>& m_outputs;
    const RankingData& m_ranking;
    const std::vector<Stage>& m_stages;
    const Parameters& m_parameters;
    ActivationRounding m_rounding;
    RuntimeOptions m_runtime;
    std::vector<Session> m_sessions;
    std::vector<FloatPass> m_passes;
};

ValueLookup SensitivityProbe::runAfter(size_t first, ValueLookup changed, const FloatPass& pass,
                                       const Progress& progress) const
{
    for (size_t at = first + 1; at < m_stages.size(); ++at) {
        const Stage& stage = m_stages[at];
        if (std::ranges::none_of(stage.inputs(), [&](const std::string& input) { return changed.contains(input); }))
            continue;
        progress.throwIfCancelled();
        storeOutputs(stage, m_sessions[at].run(stageInputs(stage, changed, pass.values)), changed);
        dropExpired(stage, changed);
    }
    return changed;
}

void SensitivityProbe::measure(size_t first, UnitDeviations& seen, const Progress& progress) const
{
    const Stage& stage = m_stages[first];
    const Session rounded = stageSession(withRoundedWeights(stage, m_parameters), m_runtime);
    const bool roundsInputs = std::ranges::any_of(
        stage.inputs(), [&](const std::string& input) { return m_rounding.roundsOnEntry(*stage.unit, input); });

    seen.atOutputs.resize(m_outputs.size());
    for (const FloatPass& pass : m_passes) {
        const auto note = [&](SteeringError& deviation, const std::vector<Tensor>& outputs) {
            for (size_t at = 0; at < outputs.size(); ++at)
                deviation.add(pass.values.at(stage.outputs()[at]), outputs[at]);
        };
        const NamedTensors inputs = stageInputs(stage, pass.values);
        std::vector<Tensor> outputs = rounded.run(inputs);
        note(seen.fromWeights, outputs);
        if (roundsInputs)
            outputs = rounded.run(m_rounding.entering(stage, inputs));
        note(seen.withEntry, outputs);
        outputs = m_rounding.leaving(stage, std::move(outputs));
        note(seen.withOutput, outputs);

        ValueLookup changed;
        storeOutputs(stage, std::move(outputs), changed);
        changed = runAfter(first, std::move(changed), pass, progress);
        for (size_t at = 0; at < m_outputs.size(); ++at) {
            const AxisMarks marks = valueIn(pass.feed.axes, m_outputs[at]);
            const Tensor* found = findIn(changed, m_outputs[at]);
            if (found != nullptr && m_ranking.ofNextTokens)
                seen.atOutputs[at].addNextTokens(pass.values.at(m_outputs[at]), *found);
            else if (found != nullptr)
                seen.atOutputs[at].add(withoutFiller(pass.values.at(m_outputs[at]), marks, pass.feed),
                                       withoutFiller(*found, marks, pass.feed), m_ranking.holdProbabilities[at]);
        }
    }
}

} // namespace

bool onlyMovesIntegers(const Unit& unit, const Plan& plan)
{
    const auto output = unit.outputs.empty() ? plan.activations.end() : plan.activations.find(unit.outputs.front());
    return output != plan.activations.end() && unit.quantizesOutputs
        && std::ranges::all_of(unit.inputs, [&](const std::string& value) {
               const auto input = plan.activations.find(value);
               return input != plan.activations.end() && input->second.owner == output->second.owner;
           });
}

std::vector<UnitNoise> measureSensitivity(const Model& model, const Workload& workload, const Plan& plan,
                                          const Parameters& parameters, const RankingData& ranking,
                                          const Progress& progress)
{
    const CalibrationData& data = ranking.data;
    const std::vector<Stage> stages = splitIntoStages(model, plan);
    std::vector<size_t> measured;
    for (size_t at = 0; at < stages.size(); ++at) {
        const Unit* unit = stages[at].unit;
        if (unit != nullptr && !unit->outputs.empty() && !onlyMovesIntegers(*unit, plan))
            measured.push_back(at);
    }
    if (measured.empty())
        return {};

    SensitivityProbe probe(model, stages, plan, parameters, ranking, progress);
    std::vector<UnitDeviations> seen(measured.size());
    std::vector<size_t> running(measured.size());
    std::iota(running.begin(), running.end(), 0);
    const size_t batch = passesThatFit(stages, workload, activationBudget(model.graph) / 2);
    const auto runFeeds = [&](std::span<const size_t> feeds, const Progress& part) {
        const auto done = [&](size_t count) { return static_cast<double>(count) / static_cast<double>(feeds.size()); };
        for (size_t first = 0; first < feeds.size(); first += batch) {
            const size_t count = std::min(batch, feeds.size() - first);
            const Progress own = part.part(done(first), done(first + count));
            probe.load(*data.samples, feeds.subspan(first, count), own.part(0, 0.05));
            parallelFor(running.size(), data.runtime.threads, own.part(0.05, 1),
                        [&](size_t at) { probe.measure(measured[running[at]], seen[running[at]], own); });
        }
    };

    const size_t feedsForAll = std::min(ranking.feedsForAll, data.feeds.size());
    const double firstRound = feedsForAll < data.feeds.size() ? 0.5 : 1;
    runFeeds(std::span(data.feeds).first(feedsForAll), progress.part(0, firstRound));
    std::ranges::stable_sort(running, std::greater(), [&](size_t at) { return seen[at].noise(noNode).total(); });
    running.resize(std::min(running.size(), std::max<size_t>(running.size() / 8, 8)));
    runFeeds(std::span(data.feeds).subspan(feedsForAll), progress.part(firstRound, 1));

    std::vector<UnitNoise> noises;
    noises.reserve(measured.size());
    for (size_t at = 0; at < measured.size(); ++at)
        noises.push_back(seen[at].noise(stages[measured[at]].unit->root));
    return noises;
}

} // namespace ql
