#pragma once

#include "core/runtime/session.h"
#include "core/scheme/parameters.h"

namespace ql {

/// One unit of a plan, or the float nodes between two units. Running stage by stage lets a layer be looked at or
/// changed without running the whole model again.
struct Stage {
    /// Null for float nodes.
    const Unit* unit = nullptr;
    /// Just these nodes, in float.
    Model part;
    /// The values that no later stage reads.
    std::vector<std::string> expired;

    const std::vector<std::string>& inputs() const { return part.graph.inputs; }
    const std::vector<std::string>& outputs() const { return part.graph.outputs; }
};

/// In running order; the stages point into `plan`. Empty where a sequence, a map or a value of unknown type would
/// have to pass from one to the next.
std::vector<Stage> splitIntoStages(const Model& model, const Plan& plan);

/// The stage's nodes with their weights as the integers stand for them, and their corrected bias.
Model withRoundedWeights(const Stage& stage, const Parameters& parameters);

/// How many floats of activations a layer-by-layer step may hold. It grows with the model, whose user expects
/// to spend more, and never with the number of samples.
std::int64_t activationBudget(const Graph& graph);

/// For the many short-lived sessions of single stages. Without `repacks` they hold no copy of a weight, and a product
/// repacks its matrix in every run.
Session stageSession(const Model& part, const RuntimeOptions& runtime, bool repacks = false);

/// Rounds activations in float the way that the written model will in integers.
class ActivationRounding {
public:
    ActivationRounding(const Plan& plan, const Parameters& parameters);

    /// Whether the value is rounded on its way into the unit, rather than already by its producer.
    bool roundsOnEntry(const Unit& unit, const std::string& value) const;
    /// The stage's inputs as its kernel sees them.
    NamedTensors entering(const Stage& stage, NamedTensors inputs) const;
    /// The stage's outputs as their readers see them.
    std::vector<Tensor> leaving(const Stage& stage, std::vector<Tensor> outputs) const;

private:
    Tensor rounded(const std::string& name, const Tensor& value) const;

    const Plan& m_plan;
    const Parameters& m_parameters;
    std::set<std::string> m_roundedByProducer;
};

/// The stage's inputs from `values`, or else from `fallback`.
NamedTensors stageInputs(const Stage& stage, const ValueLookup& values, const ValueLookup& fallback = {});
/// For outputs that are kept. glibc cannot reuse the runtime's aligned blocks for others of the same size, so holding
/// many of them triples the peak memory.
std::vector<Tensor> inPlainMemory(std::vector<Tensor> outputs);
void storeOutputs(const Stage& stage, std::vector<Tensor> outputs, ValueLookup& values);
void dropExpired(const Stage& stage, ValueLookup& values);

} // namespace ql
