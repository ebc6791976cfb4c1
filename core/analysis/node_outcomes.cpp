#include "core/analysis/node_outcomes.h"

#include "core/analysis/stored_weights.h"
#include "core/analysis/value_matching.h"
#include "core/base/lookup.h"
#include "core/model/graph_edit.h"
#include "core/model/node_names.h"
#include "core/model/shapes.h"
#include "core/ops/costs.h"
#include "core/ops/operators.h"
#include "core/plan/planner.h"

#include <algorithm>
#include <unordered_set>

namespace ql {
namespace {

constexpr const char* unmatchedNodeKind = "unmatched";

/// Helpers, such as the Transpose of a weight, are left out.
std::string chainName(std::vector<const Node*> nodes)
{
    const auto helpers = std::ranges::remove_if(nodes.begin() + 1, nodes.end(), [](const Node* node) {
        return hasTrait(node, op::MovesValues | op::HoldsConstant | op::Casts);
    });
    nodes.erase(helpers.begin(), helpers.end());
    return chainTitle(nodes).toStdString();
}

void appendOutcomes(const Graph& graph, const GraphIndex* outer, std::vector<NodeOutcome>& outcomes)
{
    const GraphIndex index(graph, outer);
    for (const Node& node : graph.nodes) {
        const auto bodies = node.subgraphs();
        outcomes.push_back({.id = node.id,
                            .name = node.label(),
                            .op = node.op,
                            .output = node.output(0),
                            .macs = bodies.empty() ? nodeCost(node, index).macs : 0,
                            .fullName = nameInFile(node)});
        for (const auto& [attribute, body] : bodies)
            appendOutcomes(*body, &index, outcomes);
    }
}

void addDecisionsOfGraph(const GraphIndex& index, NodeDecisions& decisions)
{
    for (const Node& node : index.graph().nodes) {
        if (node.origins.empty() || hasTrait(node, op::AnyConversion))
            continue;
        const Precision precision = precisionInFile(node, index);
        const bool quantized = precision != Precision::Float && precision != Precision::NotApplicable;
        Reason reason{"quantized", Message::tr("The other model has it quantized.")};
        if (precision == Precision::Float)
            reason = {"float_in_file", Message::tr("The other model has it in float.")};
        else if (precision == Precision::NotApplicable)
            reason = {"not_float", Message::tr("It does not compute on float data.")};
        else if (const std::optional<BlockWeight> weight = blockWeightOf(node, index))
            reason.message = Message::tr("The other model has its weights in %1.").arg(weight->format.title());
        for (const NodeId origin : node.origins)
            decisions.nodes[origin] = {precision, reason};
        if (quantized && !copiesInputValues(node))
            decisions.groups.push_back(node.origins);
    }
}

using UnitsByInput = std::unordered_map<std::string, std::vector<const Unit*>>;

/// The units that read what `unit` gives, and those behind any that only pass it on.
std::vector<const Unit*> unitsReading(const Unit& unit, const UnitsByInput& byInput)
{
    std::vector<const Unit*> reached{&unit};
    std::unordered_set<const Unit*> seen{&unit};
    for (size_t at = 0; at < reached.size(); ++at) {
        if (at > 0 && !reached[at]->passThrough)
            continue;
        for (const std::string& output : reached[at]->outputs) {
            std::ranges::copy_if(valueIn(byInput, output), std::back_inserter(reached),
                                 [&](const Unit* reader) { return seen.insert(reader).second; });
        }
    }
    reached.erase(reached.begin());
    return reached;
}

std::map<NodeId, std::vector<NodeId>> integerReadersInPlan(const Quantized& quantized)
{
    UnitsByInput byInput;
    for (const Unit& unit : quantized.plan.units) {
        for (const std::string& input : unit.inputs) {
            if (isCalibrated(unit.precision))
                byInput[input].push_back(&unit);
        }
    }
    const auto prepared = nodesById(quantized.reference);
    std::map<NodeId, std::vector<NodeId>> readers;
    for (const Unit& unit : quantized.plan.units) {
        const std::vector<NodeId>& own = prepared.at(unit.root)->origins;
        if (own.empty() || unit.passThrough || !isCalibrated(unit.precision))
            continue;
        for (const Unit* reader : unitsReading(unit, byInput)) {
            if (const std::vector<NodeId>& origins = prepared.at(reader->root)->origins; !origins.empty())
                readers[own.front()].push_back(origins.front());
        }
    }
    return readers;
}

} // namespace

Precision precisionInFile(const Node& node, const GraphIndex& index)
{
    if (const std::optional<Precision> precision = builtInPrecision(node))
        return *precision;

    const Node* source = index.producer(firstVariableInput(node, index));
    while (hasTrait(node, op::Weighted) && hasTrait(source, op::MovesValues))
        source = index.producer(source->input(0));
    const auto readers = index.readers(node.output(0));
    const bool rounded = std::ranges::any_of(readers, [](const Node* one) { return hasTrait(one, op::Quantizes); });
    const bool storedWeight = storedWeightOf(node, index) || blockWeightOf(node, index);
    if (hasTrait(source, op::Dequantizes) && (storedWeight || rounded))
        return bitsPerElement(index.typeOf(source->input(0)).element) == 16 ? Precision::Int16 : Precision::Int8;
    if (storedWeight)
        return Precision::WeightsOnly;
    const DataType type = index.typeOf(node.output(0)).element;
    if (type == DataType::UInt8 || type == DataType::Int8)
        return index.isConstant(node.input(0)) ? Precision::WeightsOnly : Precision::Int8;
    return type == DataType::Undefined || isFloating(type) ? Precision::Float : Precision::NotApplicable;
}

NodeDecisions decisionsOfPlan(const Quantized& quantized, const Model& original)
{
    NodeDecisions decisions{decisionsForOriginal(quantized.plan, quantized.reference, original)};
    decisions.integerReaders = integerReadersInPlan(quantized);
    const auto prepared = nodesById(quantized.reference);
    for (const Unit& unit : quantized.plan.units) {
        if (unit.passThrough)
            continue;
        std::vector<NodeId> group = prepared.at(unit.root)->origins;
        for (const NodeId id : unit.nodes) {
            const std::vector<NodeId>& origins = prepared.at(id)->origins;
            if (id != unit.root)
                group.insert(group.end(), origins.begin(), origins.end());
        }
        if (!group.empty())
            decisions.groups.push_back(std::move(group));
    }
    return decisions;
}

NodeDecisions decisionsOfFile(const Model& other, const Model& original)
{
    NodeDecisions decisions;
    forEachGraph(GraphIndex(other.graph), [&](const GraphIndex& index) { addDecisionsOfGraph(index, decisions); });
    const NodePlan unknown{Precision::NotApplicable,
                           {unmatchedNodeKind, Message::tr("No node of the other model was matched with it.")}};
    forEachNode(original.graph, [&](const Node& node, const Graph&) { decisions.nodes.emplace(node.id, unknown); });
    return decisions;
}

void assignOrigins(Model& other, const Model& reference)
{
    const GraphMatching matching = matchGraphs(GraphIndex(reference.graph), GraphIndex(other.graph));
    const auto references = nodesById(reference);
    editGraphs(other.graph, [&](Graph& graph) {
        for (Node& node : graph.nodes) {
            node.origins.clear();
            for (const NodeId id : valueIn(matching.nodes, node.id)) {
                const std::vector<NodeId>& origins = references.at(id)->origins;
                node.origins.insert(node.origins.end(), origins.begin(), origins.end());
            }
        }
    });
}

std::set<NodeId> integerOrigins(const Model& quantized, const KernelReport& kernels, const NodeDecisions& decisions)
{
    std::set<NodeId> origins;
    forEachNode(quantized.graph, [&](const Node& node, const Graph&) {
        if (kernels.integerNodes.contains(node.id) && !hasTrait(node, op::AnyConversion))
            origins.insert(node.origins.begin(), node.origins.end());
    });
    // An activation that was left to the integer range is in no file, but it shares its layer's fate.
    for (const std::vector<NodeId>& group : decisions.groups) {
        if (origins.contains(group.front()))
            origins.insert(group.begin(), group.end());
    }
    return origins;
}

std::vector<NodeOutcome> nodeOutcomes(const Model& shaped, const NodeDecisions& decisions,
                                      const std::set<NodeId>& integerNodes)
{
    std::vector<NodeOutcome> outcomes;
    appendOutcomes(shaped.graph, nullptr, outcomes);
    for (NodeOutcome& outcome : outcomes) {
        if (const auto found = decisions.nodes.find(outcome.id); found != decisions.nodes.end()) {
            outcome.precision = found->second.precision;
            outcome.reason = found->second.reason;
        }
        outcome.integerKernel = integerNodes.contains(outcome.id);
        outcome.integerReaders = valueIn(decisions.integerReaders, outcome.id);
    }
    return outcomes;
}

std::vector<FusedPattern> fusedPatterns(const Model& original, const NodeDecisions& decisions,
                                        const std::set<NodeId>& integerNodes)
{
    const auto byId = nodesById(original);
    std::map<std::string, FusedPattern> byName;
    for (const std::vector<NodeId>& group : decisions.groups) {
        std::vector<const Node*> nodes;
        for (const NodeId id : group) {
            if (const auto found = byId.find(id); found != byId.end())
                nodes.push_back(found->second);
        }
        if (nodes.empty())
            continue;
        const std::string name = chainName(nodes);
        FusedPattern& pattern = byName[name];
        pattern.name = name;
        ++pattern.count;
        pattern.integerKernels += integerNodes.contains(group.front()) ? 1 : 0;
        pattern.nodes.insert(pattern.nodes.end(), group.begin(), group.end());
    }
    std::vector<FusedPattern> patterns;
    for (auto& [name, pattern] : byName)
        patterns.push_back(std::move(pattern));
    std::ranges::stable_sort(patterns, std::greater(), &FusedPattern::count);
    return patterns;
}

std::optional<double> integerMacShare(const std::vector<NodeOutcome>& nodes)
{
    double all = 0;
    double integer = 0;
    for (const NodeOutcome& node : nodes) {
        all += static_cast<double>(node.macs);
        integer += node.integerKernel ? static_cast<double>(node.macs) : 0;
    }
    return all > 0 ? std::optional(integer / all) : std::nullopt;
}

bool hasUnmatchedWork(const std::vector<NodeOutcome>& nodes)
{
    return std::ranges::any_of(
        nodes, [](const NodeOutcome& node) { return node.macs > 0 && node.reason.kind == unmatchedNodeKind; });
}

std::optional<double> integerMacShareOfFile(const Model& shaped, const KernelReport& kernels)
{
    const std::vector<NodeOutcome> outcomes = nodeOutcomes(shaped, {}, kernels.integerNodes);
    const auto nodes = nodesById(shaped);
    const bool incomplete = std::ranges::any_of(outcomes, [&](const NodeOutcome& outcome) {
        return outcome.macs == 0 && computes(*nodes.at(outcome.id), op::Weighted);
    });
    return incomplete || hasUncountedLayers(shaped) ? std::nullopt : integerMacShare(outcomes);
}

bool hasUncountedLayers(const Model& model)
{
    const GraphIndex index(model.graph);
    return std::ranges::any_of(model.graph.nodes, [&](const Node& node) {
        const auto isMatrix = [&](const std::string& input) {
            const Tensor* stored = index.constant(input);
            return stored && std::ranges::count_if(stored->shape(), [](std::int64_t size) { return size > 1; }) > 1;
        };
        return !node.domain.empty() && !computes(node, op::ReadsTables | op::LooksUp)
            && !hasTrait(node, op::AnyConversion | op::StaticKernel) && std::ranges::any_of(node.inputs, isMatrix)
            && nodeCost(node, index).macs == 0;
    });
}

std::string operatorChain(const std::vector<NodeId>& nodes, const GraphIndex& index)
{
    std::vector<const Node*> found;
    for (const NodeId id : nodes)
        found.push_back(index.node(id));
    return chainName(found);
}

Model withShapesOf(const Model& model, const NamedTensors& inputs, const Progress& progress)
{
    Model shaped = model;
    ShapeBindings bindings;
    for (const auto& [name, value] : inputs) {
        if (!model.graph.typeOf(name).staticShape())
            bindings.inputs[name] = value.shape();
    }
    if (!bindings.inputs.empty())
        inferShapes(shaped, bindings, progress);
    return shaped;
}

} // namespace ql
