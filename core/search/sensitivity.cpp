#include "core/search/sensitivity.h"

#include "core/base/parallel.h"
#include "core/refine/memory_budget.h"
#include "core/refine/stages.h"

namespace ql {
namespace {

/// Squared error and squared signal. Values of another shape, or that are not finite, count as wholly wrong.
struct Deviation {
    double noise = 0;
    double signal = 0;

    void add(const Tensor& exact, const Tensor& other)
    {
        if (exact.type() == DataType::String)
            return;
        const Tensor left = exact.castTo(DataType::Float);
        const double own = momentsOf(left.values<float>()).squares;
        const double distance = exact.shape() == other.shape()
                                  ? squaredDistance(left.values<float>(), other.castTo(DataType::Float).values<float>())
                                  : own;
        if (std::isfinite(own)) {
            signal += own;
            noise += std::isfinite(distance) ? distance : own;
        }
    }
};

/// A feed with every value that passes between stages in the float model.
struct FloatPass {
    Feed feed;
    Values values;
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
                     const Parameters& parameters, const CalibrationData& data, const Progress& progress)
        : m_outputs(model.graph.outputs)
        , m_stages(stages)
        , m_parameters(parameters)
        , m_rounding(plan, parameters)
        , m_runtime(data.runtime)
        , m_passes(data.feeds.size())
    {
        for (const Stage& stage : stages) {
            progress.throwIfCancelled();
            m_sessions.push_back(stageSession(stage.part, data.runtime));
        }
        parallelFor(m_passes.size(), data.runtime.threads, progress, [&](size_t at) {
            FloatPass& pass = m_passes[at];
            pass.feed = data.samples->feed(data.feeds[at]);
            pass.values = Values(pass.feed.inputs.begin(), pass.feed.inputs.end());
            for (size_t stage = 0; stage < stages.size(); ++stage)
                storeOutputs(stages[stage], m_sessions[stage].run(stageInputs(stages[stage], pass.values)),
                             pass.values);
        });
    }

    UnitNoise measure(size_t first, const Progress& progress) const;

private:
    Values runAfter(size_t first, Values changed, const FloatPass& pass, const Progress& progress) const;

    const std::vector<std::string>& m_outputs;
    const std::vector<Stage>& m_stages;
    const Parameters& m_parameters;
    ActivationRounding m_rounding;
    RuntimeOptions m_runtime;
    std::vector<Session> m_sessions;
    std::vector<FloatPass> m_passes;
};

Values SensitivityProbe::runAfter(size_t first, Values changed, const FloatPass& pass, const Progress& progress) const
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

UnitNoise SensitivityProbe::measure(size_t first, const Progress& progress) const
{
    const Stage& stage = m_stages[first];
    const Session rounded = stageSession(withRoundedWeights(stage, m_parameters), m_runtime);
    const bool roundsInputs = std::ranges::any_of(
        stage.inputs(), [&](const std::string& input) { return m_rounding.roundsOnEntry(*stage.unit, input); });

    // At the unit's own outputs, with one more cause each.
    Deviation fromWeights;
    Deviation withEntry;
    Deviation withOutput;
    std::vector<Deviation> atOutputs(m_outputs.size());
    for (const FloatPass& pass : m_passes) {
        const auto note = [&](Deviation& deviation, const std::vector<Tensor>& outputs) {
            for (size_t at = 0; at < outputs.size(); ++at)
                deviation.add(pass.values.at(stage.outputs()[at]), outputs[at]);
        };
        const NamedTensors inputs = stageInputs(stage, pass.values);
        std::vector<Tensor> outputs = rounded.run(inputs);
        note(fromWeights, outputs);
        if (roundsInputs)
            outputs = rounded.run(m_rounding.entering(stage, inputs));
        note(withEntry, outputs);
        outputs = m_rounding.leaving(stage, std::move(outputs));
        note(withOutput, outputs);

        Values changed;
        storeOutputs(stage, std::move(outputs), changed);
        changed = runAfter(first, std::move(changed), pass, progress);
        for (size_t at = 0; at < m_outputs.size(); ++at) {
            if (const auto found = changed.find(m_outputs[at]); found != changed.end())
                atOutputs[at].add(withoutFiller(pass.values.at(m_outputs[at]), pass.feed),
                                  withoutFiller(found->second, pass.feed));
        }
    }

    double total = 0;
    for (const Deviation& output : atOutputs)
        total += output.signal > 0 ? output.noise / output.signal / static_cast<double>(atOutputs.size()) : 0;
    UnitNoise noise{stage.unit->root, fromWeights.noise, std::max(withEntry.noise - fromWeights.noise, 0.0),
                    std::max(withOutput.noise - withEntry.noise, 0.0)};
    const double gain = noise.total() > 0 ? total / noise.total() : 0;
    return {noise.root, noise.weights * gain, noise.entry * gain, noise.output * gain};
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
                                          const Parameters& parameters, const CalibrationData& data,
                                          const Progress& progress)
{
    const std::vector<Stage> stages = splitIntoStages(model, plan);
    std::vector<size_t> measured;
    for (size_t at = 0; at < stages.size(); ++at) {
        if (stages[at].unit != nullptr && !onlyMovesIntegers(*stages[at].unit, plan))
            measured.push_back(at);
    }
    if (measured.empty())
        return {};

    const SensitivityProbe probe(model, stages, plan, parameters,
                                 data.thinnedTo(passesThatFit(stages, workload, activationBudget(model.graph))),
                                 progress.part(0, 0.05));
    std::vector<UnitNoise> noises(measured.size());
    parallelFor(measured.size(), data.runtime.threads, progress.part(0.05, 1),
                [&](size_t at) { noises[at] = probe.measure(measured[at], progress); });
    return noises;
}

} // namespace ql
