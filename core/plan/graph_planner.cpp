#include "core/plan/graph_planner.h"

#include "core/base/lookup.h"
#include "core/ops/branches.h"
#include "core/ops/operator_table.h"
#include "core/ops/operators.h"
#include "core/passes/integers/graph_rewriter.h"
#include "core/plan/activation_plans.h"
#include "core/plan/float_reasons.h"
#include "core/plan/unit_choice.h"
#include "core/plan/whole_graph.h"

#include <algorithm>

namespace ql {
namespace {

Unit unitFrom(const UnitDraft& draft)
{
    Unit unit{.pattern = draft.pattern().name,
              .root = draft.root().id,
              .precision = draft.precision,
              .inputs = draft.precision == Precision::WeightsOnly ? std::vector<std::string>() : draft.inputs,
              .outputs = draft.outputs,
              .quantizesOutputs = draft.quantizesOutputs,
              .passThrough = draft.isStatic() && draft.pattern().output == OutputObserver::Shared};
    if (draft.precision == Precision::Int16 && draft.format->narrowsSecondInput
        && hasTrait(draft.root(), op::MatrixProduct) && std::ranges::count(draft.inputs, draft.root().input(1)) > 0)
        unit.narrowInput = draft.root().input(1);
    for (const Node* node : draft.nodes)
        unit.nodes.push_back(node->id);
    return unit;
}

bool runsGemmOnIntegers(const Backend& backend)
{
    const auto isGemm = [](const std::string& type) { return hasTrait({.op = type}, op::MultipliesMatrices); };
    return std::ranges::any_of(backend.patterns, [&](const Pattern& pattern) {
        const std::vector<PatternNode>& nodes = pattern.nodes;
        return pattern.fusion == Fusion::Integer && std::ranges::any_of(nodes[pattern.root].ops, isGemm)
            && std::ranges::count(nodes, false, &PatternNode::optional) == 1;
    });
}

/// Folds are exact, so a draft that stays float has them too: its plan may yet be revised.
void collectFolds(const UnitDraft& draft, const PlannedGraph& graph, std::set<NodeId>& folds)
{
    const auto isMatrix = [&](size_t input) {
        return knownShape(graph.index, draft.root().input(input)).value_or(Shape()).size() == 2;
    };
    for (const Node* node : draft.match->nodes) {
        const PatternRole role = draft.match->patternNodeOf(node)->role;
        if (role == PatternRole::Fold
            || (role == PatternRole::Bias && isMatrix(0) && isMatrix(1) && runsGemmOnIntegers(graph.inputs.backend))) {
            folds.insert(node->id);
        }
    }
}

/// The axis of the weights along which the output's channels lie.
std::optional<int> channelAxisOf(const Node& node, int input, const Shape& shape)
{
    const int axis = weightAxesOf(node, static_cast<int>(shape.size())).output;
    if (hasTrait(node, op::LooksUp | op::Recurs))
        return axis;
    // With groups, each entry of that axis serves several output channels, and targets disagree on what that means.
    const bool isShared = hasTrait(node, op::ConvolvesTransposed) && node.integer("group", 1) != 1;
    const bool hasChannels =
        hasTrait(node, op::Convolution) || (hasTrait(node, op::MatrixProduct) && shape.size() == 2);
    return input == operatorOf(node).inputs.weight && hasChannels && !isShared ? std::optional(axis) : std::nullopt;
}

/// One entry for each constant that a quantized draft reads as data or as weights.
std::vector<WeightPlan> planWeights(const UnitDraft& draft, const PlannedGraph& graph)
{
    std::vector<WeightPlan> plans;
    for (const auto& [node, input] : draft.constants) {
        WeightPlan& plan = plans.emplace_back(WeightPlan{.node = node->id,
                                                         .input = input,
                                                         .tensor = node->input(input),
                                                         .spec = draft.inputSpec,
                                                         .biasForm = BiasForm::Float});
        // Any other constant is an operand of the kernel like the activations beside it.
        const bool isWeight =
            !draft.isStatic()
            || (input > 0 && (hasTrait(node, op::Weighted | op::NormalizesWithGain) || !node->domain.empty()));
        if (!isWeight)
            continue;

        const Shape shape = knownShape(graph.index, plan.tensor).value_or(Shape());
        plan.spec = draft.weightSpec;
        plan.blocks = draft.blocks;
        if (draft.perChannel)
            plan.axis = channelAxisOf(*node, input, shape);
        // A depthwise kernel widens its operands to 16 bits before it multiplies.
        plan.canSaturate = graph.inputs.backend.saturates && draft.precision != Precision::WeightsOnly
                        && hasTrait(node, op::Weighted) && plan.spec.type == DataType::Int8
                        && (!draft.isStatic() || draft.inputSpec.type == DataType::UInt8) && !isDepthwise(*node, shape);

        const InputRoles& roles = operatorOf(*node).inputs;
        if (input == roles.weight && roles.bias != noInput)
            plan.biasInput = roles.bias;
        else if (input == 1 && hasTrait(node, op::NormalizesWithGain) && !node->input(2).empty())
            plan.biasInput = 2;
        if (const Node* add = draft.match->inRole(PatternRole::Bias);
            add && input == roles.weight && hasTrait(node, op::MultipliesBatches)
            && (graph.isStored(add->input(0)) || graph.isStored(add->input(1))))
            plan.biasAdd = add->id;
        if (draft.isStatic())
            plan.biasForm = draft.format->bias;
    }
    return plans;
}

void recordDraft(const UnitDraft& draft, const PlannedGraph& graph, Plan& plan)
{
    for (const Node* node : draft.match->nodes) {
        const bool isInUnit = std::ranges::count(draft.nodes, node) > 0;
        plan.nodes[node->id] =
            isInUnit ? NodePlan{draft.precision, draft.reason} : NodePlan{Precision::Float, draft.leftOut};
    }
    if (!draft.isQuantized())
        return;
    plan.units.push_back(unitFrom(draft));
    std::ranges::move(planWeights(draft, graph), std::back_inserter(plan.weights));
}

bool awaitsRewriting(const Node& node, const PlannedGraph& graph)
{
    return graph.inputs.folding == Folding::ToCome && graph.isStatic() && !graph.isBody
        && quantizesWholeGraph(graph.inputs.backend) && isRewrittenForIntegers(node, graph.index);
}

NodePlan decideUnmatched(const Node& node, const PlannedGraph& graph, const PatternMatch* nearMiss)
{
    if (std::optional<NodePlan> decision = nothingToDecide(node, graph))
        return std::move(*decision);
    const Node* self = &node;
    if (std::optional<Reason> excluded = exclusionOf(graph.inputs.rules.resolve(std::span(&self, 1))))
        return {Precision::Float, std::move(*excluded)};
    if (!awaitsRewriting(node, graph))
        return {Precision::Float, unmatchedReason(node, graph, nearMiss)};
    const Message message = Message::tr("A run rewrites it in operators that %1 runs on integers.");
    return {Precision::Int16, {"quantized", message.arg(graph.inputs.backend.name)}};
}

void recordUnmatchedNodes(const PlannedGraph& graph, Plan& plan)
{
    std::unordered_map<const Node*, const PatternMatch*> nearMisses;
    for (const PatternMatch& match : graph.matches) {
        if (match.fault && match.pattern->fusion == Fusion::Integer) {
            for (const Node* node : match.nodes)
                nearMisses.emplace(node, &match);
        }
    }
    for (const Node& node : graph.index.graph().nodes) {
        if (!plan.nodes.contains(node.id))
            plan.nodes.emplace(node.id, decideUnmatched(node, graph, valueIn(nearMisses, &node)));
    }
}

void planOneGraph(const GraphIndex& index, const PlanInputs& inputs, bool isInLoop, PlannedModel& result)
{
    const std::vector<PatternMatch> matches =
        findMatches(index, inputs.backend, inputs.folding, Sought::PatternsOfPlan);
    inputs.progress.throwIfCancelled();
    const GraphRoles roles(index);
    const PlannedGraph graph{inputs, index, matches, roles, index.outer() != nullptr, isInLoop};

    std::vector<UnitDraft> drafts = draftUnits(graph);
    if (graph.isStatic()) {
        connectUnits(drafts, graph);
        result.plan.activations = planActivations(drafts, graph, std::move(result.plan.activations));
    }
    for (const UnitDraft& draft : drafts) {
        inputs.progress.throwIfCancelled();
        if (draft.reason.kind != "rank" || !awaitsRewriting(draft.root(), graph))
            recordDraft(draft, graph, result.plan);
        collectFolds(draft, graph, result.folds);
    }
    recordUnmatchedNodes(graph, result.plan);
    if (quantizesWholeGraph(inputs.backend))
        planHalfInterface(index, result.plan);
}

} // namespace

PlannedModel planGraphs(const PlanInputs& inputs)
{
    PlannedModel result{.plan = {.mode = inputs.mode}};
    const std::unordered_set<NodeId> inBranches = nodesInBranches(inputs.model.graph);
    forEachGraph(GraphIndex(inputs.model.graph), [&](const GraphIndex& index) {
        const std::vector<Node>& nodes = index.graph().nodes;
        planOneGraph(index, inputs, index.outer() && !nodes.empty() && !inBranches.contains(nodes.front().id), result);
    });
    return result;
}

} // namespace ql
