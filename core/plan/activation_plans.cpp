#include "core/plan/activation_plans.h"
#include "core/ops/operator_table.h"
#include "core/scheme/reductions.h"

#include <algorithm>

namespace ql {
namespace {

/// A spec that both sides of a value accept. Between 8 and 16 bits the wider wins.
QuantSpec commonSpec(QuantSpec spec, const QuantSpec& other)
{
    if (spec.exactScale || bitsPerElement(spec.type) > bitsPerElement(other.type))
        return spec;
    if (other.exactScale || bitsPerElement(spec.type) < bitsPerElement(other.type))
        return other;
    const IntegerRange both{std::max(spec.range.low, other.range.low), std::min(spec.range.high, other.range.high)};
    if (spec.type == other.type && both.low < both.high)
        spec.range = both;
    spec.symmetric |= other.symmetric;
    spec.smallestScale = std::max(spec.smallestScale, other.smallestScale);
    if (other.largestScale)
        spec.largestScale = std::min(spec.largestScale.value_or(*other.largestScale), *other.largestScale);
    return spec;
}

class ActivationPlanner {
public:
    ActivationPlanner(const PlannedGraph& graph, std::map<std::string, ActivationPlan> earlier)
        : m_graph(graph)
        , m_values(std::move(earlier))
    {
    }

    /// In graph order, so that a value meets its writer before its readers.
    void add(const UnitDraft& draft)
    {
        for (const std::string& input : draft.inputs)
            addInput(input, draft);
        if (!draft.quantizesOutputs)
            return;
        const std::optional<Range> table = rangeOfTable(draft);
        for (const std::string& output : draft.outputs) {
            const NodeSettings& settings = draft.settings.values;
            m_values[output] = {.spec = draft.outputSpec,
                                .owner = output,
                                .method = settings.method,
                                .percentile = settings.percentile,
                                .manualRange = table ? table : settings.manualRange,
                                .bounds = draft.bounds};
        }
        if (draft.pattern().output == OutputObserver::Shared && !draft.inputs.empty())
            share(draft);
        else if (draft.pattern().output == OutputObserver::Merged)
            merge(draft);
    }

    std::map<std::string, ActivationPlan> finish()
    {
        for (auto& [name, value] : m_values) {
            value.owner = ownerOf(name);
            ActivationPlan& owner = m_values.at(value.owner);
            owner.spec = commonSpec(owner.spec, value.spec);
            if (value.observed && value.bounds != owner.bounds)
                owner.bounds.reset();
        }
        for (auto& [name, value] : m_values) {
            const ActivationPlan& owner = m_values.at(value.owner);
            value.spec = owner.spec;
            if (value.bounds != owner.bounds)
                value.bounds.reset();
        }
        return std::move(m_values);
    }

private:
    /// Rows that are looked up keep the integers of their table, and so its scale.
    std::optional<Range> rangeOfTable(const UnitDraft& draft) const
    {
        const Tensor* table = m_graph.index.constant(draft.root().input(0));
        if (!table || !hasTrait(draft.root(), op::LooksUp) || m_graph.inputs.folding != Folding::Done)
            return std::nullopt;
        const Extremes extremes = extremesOf(table->values<float>());
        return Range{extremes.low, extremes.high};
    }

    void addInput(const std::string& name, const UnitDraft& reader)
    {
        const auto [entry, isNew] = m_values.try_emplace(name, ActivationPlan{.spec = reader.inputSpec, .owner = name});
        ActivationPlan& value = entry->second;
        value.spec = commonSpec(value.spec, reader.inputSpec);
        if (!isNew)
            return;

        // A rule for the value's own writer, float as that is, comes before one for its reader.
        const Node* writer = m_graph.index.producer(name);
        const RuleBook& rules = m_graph.inputs.rules;
        const ResolvedSettings own = writer ? rules.resolve(std::span(&writer, 1)) : rules.resolveInput(name);
        value.method = (own.sourceOf(&NodeSettings::method) ? own : reader.settings).values.method;
        value.percentile = (own.sourceOf(&NodeSettings::percentile) ? own : reader.settings).values.percentile;
        value.manualRange = own.values.manualRange;
    }

    const std::string& ownerOf(const std::string& name)
    {
        auto top = m_values.find(name);
        while (top->second.owner != top->first)
            top = m_values.find(top->second.owner);
        m_values.at(name).owner = top->first;
        return top->first;
    }

    void share(const UnitDraft& draft)
    {
        const std::string& owner = ownerOf(draft.inputs.front());
        for (const std::string& input : draft.inputs)
            m_values.at(ownerOf(input)).owner = owner;
        for (const std::string& output : draft.outputs) {
            m_values.at(output).owner = owner;
            m_values.at(output).observed = !draft.constants.empty();
        }
    }

    void merge(const UnitDraft& draft)
    {
        ActivationPlan& output = m_values.at(draft.outputs.front());
        const auto boundsOf = [this](const std::string& name) { return m_values.at(ownerOf(name)).bounds; };
        const auto isLikeFirst = [&](const std::string& name) {
            return boundsOf(name) == boundsOf(draft.inputs.front());
        };
        if (!output.bounds && !draft.inputs.empty() && draft.constants.empty()
            && std::ranges::all_of(draft.inputs, isLikeFirst))
            output.bounds = boundsOf(draft.inputs.front());

        for (const std::string& name : draft.inputs) {
            ActivationPlan& input = m_values.at(name);
            if (input.owner == name && m_graph.index.soleReader(name) && input.spec == output.spec
                && input.bounds == output.bounds && input.method == output.method && !input.manualRange) {
                input.owner = output.owner;
            }
        }
    }

    const PlannedGraph& m_graph;
    std::map<std::string, ActivationPlan> m_values;
};

} // namespace

std::map<std::string, ActivationPlan> planActivations(const std::vector<UnitDraft>& drafts, const PlannedGraph& graph,
                                                      std::map<std::string, ActivationPlan> earlier)
{
    ActivationPlanner planner(graph, std::move(earlier));
    for (const UnitDraft& draft : drafts) {
        if (draft.isStatic())
            planner.add(draft);
    }
    return planner.finish();
}

} // namespace ql
