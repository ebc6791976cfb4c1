#include "core/refine/model_stages.h"

#include "core/model/graph_edit.h"
#include "core/model/graph_index.h"
#include "core/ops/costs.h"
#include "core/ops/operator_table.h"
#include "core/scheme/reductions.h"

namespace ql {
namespace {

/// A unit runs where its last node stands; by then all that it reads exists.
std::vector<Stage> groupNodes(const Model& model, const Plan& plan, const GraphIndex& index)
{
    std::unordered_map<NodeId, const Unit*> units;
    for (const Unit& unit : plan.units) {
        for (const NodeId node : unit.nodes)
            units[node] = &unit;
    }
    std::vector<Stage> stages;
    const auto begin = [&](const Unit* unit) {
        stages.push_back({unit, Model{.opsets = model.opsets,
                                      .functions = model.functions,
                                      .irVersion = model.irVersion,
                                      .path = model.path,
                                      .nextNodeId = model.nextNodeId}});
        stages.back().part.graph.name = "stage";
    };
    for (const Node& node : model.graph.nodes) {
        const auto unit = units.find(node.id);
        if (unit == units.end()) {
            if (stages.empty() || stages.back().unit != nullptr)
                begin(nullptr);
            stages.back().part.graph.nodes.push_back(node);
        } else if (node.id == unit->second->nodes.back()) {
            begin(unit->second);
            for (const NodeId member : unit->second->nodes)
                stages.back().part.graph.nodes.push_back(*index.node(member));
        }
    }
    return stages;
}

/// Declared sizes are often stale. Only those are kept that the runtime needs: a picture's channels for the layout of a
/// pool, and the length of a list of sizes for a Resize.
void declareInputs(Graph& part, const GraphIndex& whole)
{
    const bool pools = std::ranges::any_of(part.nodes, [](const Node& node) { return hasTrait(node, op::Pools); });
    const bool resizes =
        std::ranges::any_of(part.nodes, [](const Node& node) { return hasTrait(node, op::Resamples); });
    for (const std::string& input : part.inputs) {
        ValueType& type = part.types[input] = whole.typeOf(input);
        const size_t rank = type.dimensions ? type.dimensions->size() : 0;
        for (size_t axis = 0; axis < rank; ++axis) {
            if (!(pools && rank == 4 && axis == 1) && !(resizes && rank == 1))
                (*type.dimensions)[axis] = {};
        }
    }
}

/// Fills in the part's inputs, outputs and constants. False where one of them is no plain tensor.
bool connect(Graph& part, const GraphIndex& whole)
{
    std::unordered_set<std::string> present{""};
    std::unordered_set<NodeId> members;
    for (const Node& node : part.nodes)
        members.insert(node.id);
    for (const Node& node : part.nodes) {
        for (const std::string& value : valuesReadBy(node)) {
            if (!present.insert(value).second)
                continue;
            if (const Tensor* constant = whole.graph().initializer(value))
                part.initializers[value] = *constant;
            else
                part.inputs.push_back(value);
        }
        for (const std::string& value : node.outputs) {
            const auto isOutside = [&](const Node* reader) { return !members.contains(reader->id); };
            if (present.insert(value).second
                && (whole.isOutput(value) || std::ranges::any_of(whole.readers(value), isOutside)))
                part.outputs.push_back(value);
        }
    }
    declareInputs(part, whole);
    for (const std::string& value : part.outputs)
        part.types[value].element = whole.typeOf(value).element;
    return std::ranges::none_of(part.types,
                                [](const auto& entry) { return entry.second.element == DataType::Undefined; });
}

} // namespace

std::vector<Stage> splitIntoStages(const Model& model, const Plan& plan)
{
    const GraphIndex index(model.graph);
    std::vector<Stage> stages = groupNodes(model, plan, index);
    if (!std::ranges::all_of(stages, [&](Stage& stage) { return connect(stage.part.graph, index); }))
        return {};
    std::erase_if(stages, [](const Stage& stage) { return stage.outputs().empty(); });

    std::unordered_set<std::string> readLater(model.graph.outputs.begin(), model.graph.outputs.end());
    for (auto stage = stages.rbegin(); stage != stages.rend(); ++stage) {
        std::ranges::copy_if(stage->inputs(), std::back_inserter(stage->expired),
                             [&](const std::string& value) { return readLater.insert(value).second; });
    }
    return stages;
}

Model withRoundedWeights(const Stage& stage, const Parameters& parameters)
{
    Model part = stage.part;
    NameMaker names(part);
    const auto replace = [&](Node& node, size_t input, Tensor value) {
        node.inputs.resize(std::max(node.inputs.size(), input + 1));
        node.inputs[input] = names.make("rounded");
        part.graph.initializers[node.inputs[input]] = std::move(value);
    };
    for (auto node = part.graph.nodes.begin(); node != part.graph.nodes.end(); ++node) {
        for (auto entry = parameters.weights.lower_bound({node->id, 0});
             entry != parameters.weights.end() && entry->first.first == node->id; ++entry) {
            const QuantizedWeight& weight = entry->second;
            replace(*node, entry->first.second, dequantized(weight));
            if (weight.bias.isNull())
                continue;
            // A batched product's bias is in the Add that follows it in its unit.
            if (hasTrait(*node, op::MultipliesBatches))
                replace(node[1], node[1].input(0) == node->output(0) ? 1 : 0, weight.bias);
            else
                replace(*node, operatorOf(*node).inputs.bias, weight.bias);
        }
    }
    removeUnused(part.graph);
    return part;
}

std::int64_t activationBudget(const Graph& graph)
{
    constexpr std::int64_t least = 19 << 20;
    constexpr std::int64_t most = 100 << 20;
    return std::min(least + 2 * graphCost(graph).parameters, most);
}

Session stageSession(const Model& part, const RuntimeOptions& runtime, bool repacks)
{
    return {part, runtime, {.prepackWeights = repacks, .useArena = false, .variesNoise = false}};
}

ActivationRounding::ActivationRounding(const Plan& plan, const Parameters& parameters)
    : m_plan(plan)
    , m_parameters(parameters)
{
    for (const Unit& unit : plan.units) {
        if (isCalibrated(unit.precision) && unit.quantizesOutputs)
            m_roundedByProducer.insert(unit.outputs.begin(), unit.outputs.end());
    }
}

bool ActivationRounding::roundsOnEntry(const Unit& unit, const std::string& value) const
{
    if (std::ranges::count(unit.inputs, value) == 0)
        return false;
    return unit.precision == Precision::Dynamic
        || (isCalibrated(unit.precision) && !m_roundedByProducer.contains(value));
}

NamedTensors ActivationRounding::entering(const Stage& stage, NamedTensors inputs) const
{
    for (auto& [name, value] : inputs) {
        if (stage.unit == nullptr || !roundsOnEntry(*stage.unit, name))
            continue;
        if (stage.unit->precision == Precision::Dynamic) {
            const QuantSpec uint8;
            const Extremes extremes = extremesOf(value.values<float>());
            value = roundTrip(value, affineFor({extremes.low, extremes.high}, uint8), uint8.range);
        } else {
            value = rounded(name, value);
        }
    }
    return inputs;
}

std::vector<Tensor> ActivationRounding::leaving(const Stage& stage, std::vector<Tensor> outputs) const
{
    for (size_t at = 0; at < outputs.size(); ++at) {
        if (m_roundedByProducer.contains(stage.outputs()[at]))
            outputs[at] = rounded(stage.outputs()[at], outputs[at]);
    }
    return outputs;
}

Tensor ActivationRounding::rounded(const std::string& name, const Tensor& value) const
{
    const auto affine = m_parameters.activations.find(name);
    if (affine == m_parameters.activations.end())
        return value;
    return roundTrip(value, affine->second, m_plan.activations.at(name).spec.range);
}

NamedTensors stageInputs(const Stage& stage, const ValueLookup& values, const ValueLookup& fallback)
{
    NamedTensors inputs;
    for (const std::string& name : stage.inputs()) {
        const auto found = values.find(name);
        inputs.emplace_back(name, found != values.end() ? found->second : fallback.at(name));
    }
    return inputs;
}

std::vector<Tensor> inPlainMemory(std::vector<Tensor> outputs)
{
    for (Tensor& output : outputs) {
        if (!output.isNull() && output.type() == DataType::Float)
            output = Tensor::from(output.shape(), output.toFloats());
    }
    return outputs;
}

void storeOutputs(const Stage& stage, std::vector<Tensor> outputs, ValueLookup& values)
{
    outputs = inPlainMemory(std::move(outputs));
    for (size_t at = 0; at < outputs.size(); ++at)
        values[stage.outputs()[at]] = std::move(outputs[at]);
}

void dropExpired(const Stage& stage, ValueLookup& values)
{
    for (const std::string& name : stage.expired)
        values.erase(name);
}

} // namespace ql
