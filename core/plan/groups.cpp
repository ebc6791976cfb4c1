#include "core/plan/groups.h"

#include "core/backend/matcher.h"
#include "core/model/model.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

std::vector<NodeId> idsOfNodes(const std::vector<const Node*>& nodes)
{
    std::vector<NodeId> ids(nodes.size());
    std::ranges::transform(nodes, ids.begin(), &Node::id);
    return ids;
}

/// Finds the groups of one graph.
class GroupFinder {
public:
    GroupFinder(const GraphIndex& index, const Plan* plan)
        : m_index(index)
        , m_plan(plan)
    {
    }

    void find(const Backend& backend, PatternGroups& result)
    {
        for (const Node& node : m_index.graph().nodes)
            addReferencePattern(node);

        const std::vector<PatternMatch> matches = findMatches(m_index, backend, Folding::ToCome);
        const auto isFree = [this](const PatternMatch& match) {
            return match.nodes.size() > 1
                && std::ranges::none_of(match.nodes, [this](const Node* node) { return m_groupOf.contains(node); });
        };
        for (const PatternMatch* match : chooseMatches(matches, isFree))
            addMatch(*match);
        for (const PatternMatch& match : matches)
            addNearMiss(match, result.nearMisses);

        for (auto& [first, group] : m_groups)
            result.groups.push_back(std::move(group));
    }

private:
    void add(PatternGroup group, const std::vector<const Node*>& nodes, const Node& root)
    {
        group.nodes = idsOfNodes(nodes);
        group.root = root.id;
        m_groups.emplace(nodes.front(), std::move(group));
        for (const Node* node : nodes)
            m_groupOf.emplace(node, &root);
    }

    void addReferencePattern(const Node& node)
    {
        if (hasTrait(node, op::AnyConversion) || m_groupOf.contains(&node))
            return;
        const std::vector<int> dataInputs = dataInputsOf(node);
        const auto isDequantized = [&](int input) {
            return hasTrait(m_index.producer(node.input(input)), op::Dequantizes);
        };
        if (dataInputs.empty() || !std::ranges::all_of(dataInputs, isDequantized))
            return;

        std::vector<const Node*> chain{&node};
        const Node* next = m_index.soleReader(node.output(0));
        const auto isBias = [&](const Node& add) {
            return hasTrait(node, op::MultipliesBatches) && appliesConstant(add, op::Adds, m_index);
        };
        while (next && chain.size() < 3 && (hasTrait(next, op::Clamps) || isBias(*next))) {
            chain.push_back(next);
            next = m_index.soleReader(next->output(0));
        }
        const bool endsInQuantize = hasTrait(next, op::Quantizes) && !m_groupOf.contains(next);
        // Some targets quantize only the inputs of a layer with weights.
        if (!endsInQuantize && !hasTrait(node, op::Weighted))
            return;

        std::vector<const Node*> nodes = chain;
        for (const Node* member : chain) {
            for (const std::string& input : member->inputs) {
                const Node* producer = m_index.producer(input);
                if (hasTrait(producer, op::Dequantizes) && m_index.soleReader(input)
                    && std::ranges::count(nodes, producer) == 0)
                    nodes.push_back(producer);
            }
        }
        if (endsInQuantize)
            nodes.push_back(next);
        std::ranges::sort(nodes);
        const QString title = u"DQ → "_s + chainTitle(chain) + (endsInQuantize ? u" → Q"_s : QString());
        if (nodes.size() > 1)
            add({.kind = GroupKind::QuantizedReference, .title = title, .becomes = node.op}, nodes, node);
    }

    Precision plannedPrecision(const Node& node, const Pattern& pattern) const
    {
        if (!m_plan)
            return pattern.formats.front().mode == Mode::Weights ? Precision::WeightsOnly : Precision::Int8;
        const auto found = m_plan->nodes.find(node.id);
        return found == m_plan->nodes.end() ? Precision::Float : found->second.precision;
    }

    void addMatch(const PatternMatch& match)
    {
        const Pattern& pattern = *match.pattern;
        const Node& root = match.root();
        PatternGroup group{.kind = pattern.fusion == Fusion::Float ? GroupKind::FloatFusion : GroupKind::Recognised,
                           .pattern = pattern.name,
                           .title = match.title(),
                           .becomes = pattern.becomes.empty() ? root.op : pattern.becomes};
        std::vector<const Node*> nodes = match.nodes;
        if (pattern.fusion == Fusion::Integer) {
            const Precision precision = plannedPrecision(root, pattern);
            if (precision == Precision::NotApplicable)
                return;
            if (precision == Precision::Float || precision == Precision::WeightsOnly) {
                group.kind = hasTrait(root, op::Weighted) ? GroupKind::FloatFusion : GroupKind::Recognised;
                group.becomes = root.op;
            } else {
                group.kind = GroupKind::IntegerKernel;
                std::erase_if(nodes, [&](const Node* node) { return plannedPrecision(*node, pattern) != precision; });
                group.title = pattern.title.isEmpty() ? chainTitle(nodes) : pattern.title;
            }
        }
        if (nodes.size() > 1)
            add(std::move(group), nodes, root);
    }

    /// A faulty match is of interest only where no other group has a use for its nodes.
    void addNearMiss(const PatternMatch& match, std::vector<NearMiss>& nearMisses)
    {
        const auto isSpokenFor = [&](const Node* node) {
            const auto group = m_groupOf.find(node);
            const bool isElsewhere = group != m_groupOf.end() && group->second != &match.root();
            return m_missed.contains(node) || (isElsewhere && match.pattern->fusion == Fusion::Integer);
        };
        if (!match.fault || std::ranges::any_of(match.nodes, isSpokenFor))
            return;
        const auto isGrouped = [this](const Node* node) { return m_groupOf.contains(node); };
        const bool computesShapes = isInteger(m_index.typeOf(match.root().output(0)).element);
        if (computesShapes || (isGrouped(&match.root()) && isGrouped(match.nodes.back())))
            return;
        m_missed.insert(match.nodes.begin(), match.nodes.end());
        nearMisses.push_back({.title = match.title(),
                              .node = match.fault->node->id,
                              .nodes = idsOfNodes(match.nodes),
                              .cause = Message::tr("Not fused: %1.").arg(match.fault->cause)});
    }

    const GraphIndex& m_index;
    const Plan* m_plan;
    /// By first node, and so in graph order.
    std::map<const Node*, PatternGroup> m_groups;
    /// The root of each grouped node's group.
    std::unordered_map<const Node*, const Node*> m_groupOf;
    std::unordered_set<const Node*> m_missed;
};

} // namespace

Message groupKindName(GroupKind kind)
{
    switch (kind) {
    case GroupKind::IntegerKernel:
        return Message::tr("Integer kernel");
    case GroupKind::FloatFusion:
        return Message::tr("Float fusion");
    case GroupKind::Recognised:
        return Message::tr("Only recognised");
    case GroupKind::QuantizedReference:
        break;
    }
    return Message::tr("Quantized reference pattern");
}

PatternGroups findGroups(const Model& model, const Backend& backend, const Plan* plan)
{
    PatternGroups result;
    const auto findGroupsIn = [&](const Graph& graph, const Plan* itsPlan) {
        forEachGraph(GraphIndex(graph),
                     [&](const GraphIndex& index) { GroupFinder(index, itsPlan).find(backend, result); });
    };
    findGroupsIn(model.graph, plan);
    for (const Function& function : model.functions)
        findGroupsIn(function.body, nullptr);
    return result;
}

} // namespace ql
