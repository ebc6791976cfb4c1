#include "core/passes/taken_branches.h"

#include "core/ops/branches.h"
#include "core/passes/passes.h"
#include "core/passes/same_outputs.h"

#include <algorithm>

namespace ql {
namespace {

/// A switch or a setting, as opposed to data, from which each sample may take another branch.
bool isSetting(const ValueType& input)
{
    const std::optional<Shape> shape = input.staticShape();
    return shape && elementCount(*shape) == 1 && !isFloating(input.element);
}

/// For the Ifs of the main graph.
TakenBranches takenBySettings(const Model& model, const NamedTensors& inputs, const RuntimeOptions& runtime)
{
    const ValueLookup given(inputs.begin(), inputs.end());
    const auto isGivenSetting = [&](const std::string& input) {
        return given.contains(input) && isSetting(model.graph.typeOf(input));
    };
    TakenBranches taken;
    for (const Node& node : model.graph.nodes) {
        if (!node.is("If"))
            continue;
        const Model part = extractPart(model, {}, {node.input(0)});
        if (!std::ranges::all_of(part.graph.inputs, isGivenSetting))
            continue;
        if (const Tensor condition = plainSession(part, runtime).run(inputs).front(); condition.size() == 1)
            taken[node.id] = condition.valueAt(0) != 0;
    }
    return taken;
}

void followConditions(const Graph& graph, const ValueLookup& conditions, TakenBranches& taken)
{
    for (const Node& node : graph.nodes) {
        const Tensor* condition = node.is("If") ? findIn(conditions, node.input(0)) : nullptr;
        if (!condition || condition->isNull() || condition->size() != 1)
            continue;
        const bool holds = taken[node.id] = condition->valueAt(0) != 0;
        if (const std::shared_ptr<const Graph> branch = branchOf(node, holds))
            followConditions(*branch, conditions, taken);
    }
}

} // namespace

BranchWatcher::BranchWatcher(const Model& prepared, const RuntimeOptions& runtime)
{
    std::set<std::string> conditions;
    const auto collect = [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            if (node.is("If"))
                conditions.insert(node.input(0));
        }
    };
    const GraphIndex index(prepared.graph);
    collect(index);
    if (conditions.empty())
        return;
    const size_t inMainGraph = conditions.size();
    forEachBranch(index, collect);
    m_graph = prepared.graph;
    m_conditions.assign(conditions.begin(), conditions.end());
    m_session = conditions.size() == inMainGraph ? plainSession(extractPart(prepared, {}, m_conditions), runtime)
                                                 : plainSession(prepared, runtime, m_conditions);
}

TakenBranches BranchWatcher::takenBy(const NamedTensors& inputs) const
{
    if (!m_session)
        return {};
    NamedTensors fed = inputs;
    const ValueLookup given(inputs.begin(), inputs.end());
    // A part of the model has no defaults.
    std::ranges::copy_if(m_graph.inputDefaults, std::back_inserter(fed),
                         [&](const auto& fallback) { return !given.contains(fallback.first); });
    ValueLookup conditions;
    for (size_t at = 0; Tensor & value : m_session->run(fed, m_conditions))
        conditions[m_conditions[at++]] = std::move(value);
    TakenBranches taken;
    followConditions(m_graph, conditions, taken);
    return taken;
}

Model withBranches(const Model& prepared, const TakenBranches& taken)
{
    Model flat = prepared;
    if (taken.empty())
        return flat;
    const auto choose = [&](const Node& node, const GraphIndex&) {
        const bool* holds = findIn(taken, node.id);
        return holds ? std::optional(*holds) : std::nullopt;
    };
    // Each round brings the Ifs of one more level into the main graph.
    while (inlineBranches(flat, choose)) {}
    removeUnused(flat.graph);
    return flat;
}

Model withBranchesTaken(const Model& prepared, const NamedTensors& inputs, const RuntimeOptions& runtime)
{
    Model flat = prepared;
    for (TakenBranches before;;) {
        TakenBranches taken = takenBySettings(flat, inputs, runtime);
        if (taken == before)
            return flat;
        flat = withBranches(flat, taken);
        before = std::move(taken);
    }
}

} // namespace ql
