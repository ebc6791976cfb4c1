#include "core/plan/groups.h"

#include "core/model/model.h"
#include "core/ops/operators.h"
#include "core/plan/enclosed_nodes.h"
#include "core/plan/match_kernels.h"
#include "core/plan/planner.h"

#include <algorithm>
#include <deque>
#include <ranges>

namespace ql {
namespace {

std::vector<NodeId> idsOfNodes(const std::vector<const Node*>& nodes)
{
    std::vector<NodeId> ids(nodes.size());
    std::ranges::transform(nodes, ids.begin(), &Node::id);
    return ids;
}

/// The runtime carries a QuantizeLinear back across nodes that only rearrange. Returns what follows the chain then.
const Node* appendMovesBeforeQuantize(std::vector<const Node*>& chain, const Node* next, const GraphIndex& index)
{
    constexpr size_t mostMoves = 4;
    std::vector<const Node*> moves;
    const Node* end = next;
    for (; hasTrait(end, op::Rearranges) && moves.size() < mostMoves; end = index.soleReader(end->output(0)))
        moves.push_back(end);
    if (!hasTrait(end, op::Quantizes))
        return next;
    chain.insert(chain.end(), moves.begin(), moves.end());
    return end;
}

PatternGroup groupNamedAfter(const PatternMatch& match, GroupKind kind)
{
    const Pattern& pattern = *match.pattern;
    return {.kind = kind,
            .pattern = pattern.name,
            .title = match.title(),
            .becomes = pattern.becomes.empty() ? match.root().op : pattern.becomes};
}

/// Finds the groups of one graph: first the kernels, and then the blocks, which hold whole kernels.
class GroupFinder {
public:
    GroupFinder(const GraphIndex& index, const Backend& backend, const Plan* plan)
        : m_index(index)
        , m_backend(backend)
        , m_plan(plan)
    {
    }

    void find(PatternGroups& result)
    {
        for (const Node& node : m_index.graph().nodes) {
            if (hasTrait(node, op::IntegerKernel))
                addKernel({.title = toQString(node.op), .becomes = node.op}, {&node}, node);
            addReferencePattern(node);
        }
        const std::vector<PatternMatch> matches = findMatches(m_index, m_backend, Folding::ToCome, Sought::AllPatterns);
        for (const PatternMatch& match : matches)
            addKernelOf(match);
        for (const PatternMatch& match : matches)
            addBlockOf(match);
        for (const PatternMatch& match : matches)
            addNearMiss(match, result.nearMisses);
        moveGroupsInto(result.groups);
    }

private:
    struct Found {
        PatternGroup group;
        std::vector<const Node*> nodes;
        const Node* root = nullptr;
        /// Into PatternGroups::groups, once it is there.
        int place = 0;
    };
    using FoundByNode = std::unordered_map<const Node*, Found*>;

    void add(FoundByNode& byNode, PatternGroup group, const std::vector<const Node*>& nodes, const Node& root)
    {
        group.nodes = idsOfNodes(nodes);
        group.root = root.id;
        Found& found = m_found.emplace_back(Found{std::move(group), nodes, &root});
        for (const Node* node : nodes)
            byNode.emplace(node, &found);
    }

    void addKernel(PatternGroup group, const std::vector<const Node*>& nodes, const Node& root)
    {
        add(m_kernelOf, std::move(group), nodes, root);
    }

    static bool holdsAny(const FoundByNode& byNode, const auto& nodes)
    {
        return std::ranges::any_of(nodes, [&](const Node* node) { return byNode.contains(node); });
    }

    void moveGroupsInto(std::vector<PatternGroup>& groups)
    {
        for (const Node& node : m_index.graph().nodes) {
            Found* block = valueIn(m_blockOf, &node);
            for (Found* found : {block, valueIn(m_kernelOf, &node)}) {
                if (!found || found->nodes.front() != &node)
                    continue;
                if (block && found != block)
                    found->group.block = block->place;
                found->place = static_cast<int>(groups.size());
                groups.push_back(std::move(found->group));
            }
        }
    }

    void addReferencePattern(const Node& node)
    {
        if (hasTrait(node, op::AnyConversion) || m_kernelOf.contains(&node))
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
        if (!hasTrait(node, op::Weighted))
            next = appendMovesBeforeQuantize(chain, next, m_index);
        const bool endsInQuantize = hasTrait(next, op::Quantizes) && !m_kernelOf.contains(next);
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
            addKernel({.kind = GroupKind::QuantizedReference, .title = title, .becomes = node.op}, nodes, node);
    }

    void addKernelOf(const PatternMatch& match)
    {
        if (match.fault || m_kernelOf.contains(&match.root()) || m_biases.contains(&match.root()))
            return;
        const MatchKernel kernel = kernelOfMatch(match, m_index, m_backend, m_plan);
        if (kernel.nodes.empty() || holdsAny(m_kernelOf, kernel.nodes))
            return;
        m_biases.insert(match.inRole(PatternRole::Bias));
        PatternGroup group =
            groupNamedAfter(match, kernel.isInteger() ? GroupKind::IntegerKernel : GroupKind::FloatFusion);
        if (match.pattern->title.isEmpty())
            group.title = chainTitle(kernel.nodes);
        if (match.pattern->fusion == Fusion::Integer && !isCalibrated(kernel.precision))
            group.becomes = match.root().op;
        addKernel(std::move(group), kernel.nodes, match.root());
    }

    /// A match that has not become a kernel is still a known shape.
    bool isBlock(const PatternMatch& match) const
    {
        if (match.fault || holdsAny(m_blockOf, match.nodes))
            return false;
        if (match.pattern->fusion == Fusion::Integer) {
            const NodePlan* decision = m_plan ? findIn(m_plan->nodes, match.root().id) : nullptr;
            return match.nodes.size() > 1
                && std::ranges::none_of(match.nodes, [this](const Node* node) { return frameOf(node); })
                && !(decision && decision->precision == Precision::NotApplicable);
        }
        const Found* kernel = valueIn(m_kernelOf, &match.root());
        return !kernel || !std::ranges::includes(kernel->nodes, match.nodes);
    }

    void addBlockOf(const PatternMatch& match)
    {
        if (!isBlock(match))
            return;
        std::set<const Node*> nodes(match.nodes.begin(), match.nodes.end());
        for (size_t before = 0; before != nodes.size();) {
            before = nodes.size();
            for (const Node* node : std::vector(nodes.begin(), nodes.end())) {
                if (const Found* kernel = valueIn(m_kernelOf, node))
                    nodes.insert(kernel->nodes.begin(), kernel->nodes.end());
            }
            if (!addEnclosedNodes(nodes, m_index) || holdsAny(m_blockOf, nodes))
                return;
        }
        // Frames are collapsed by their roots, so a block cannot share its own with a frame in it.
        const auto isFreeRoot = [this](const Node* node) {
            const Found* kernel = valueIn(m_kernelOf, node);
            return !kernel || kernel->root != node || kernel->nodes.size() == 1;
        };
        const Node* root =
            isFreeRoot(&match.root()) ? &match.root() : *std::ranges::find_if(std::views::reverse(nodes), isFreeRoot);
        PatternGroup group = groupNamedAfter(match, GroupKind::Recognised);
        if (match.pattern->fusion == Fusion::Integer)
            group.becomes = match.root().op;
        add(m_blockOf, std::move(group), {nodes.begin(), nodes.end()}, *root);
    }

    /// The innermost group of several nodes that the node is in.
    const Found* frameOf(const Node* node) const
    {
        const Found* kernel = valueIn(m_kernelOf, node);
        return kernel && kernel->nodes.size() > 1 ? kernel : valueIn(m_blockOf, node);
    }

    /// A faulty match is of interest only where no other group has a use for its nodes.
    void addNearMiss(const PatternMatch& match, std::vector<NearMiss>& nearMisses)
    {
        const auto isSpokenFor = [&](const Node* node) {
            const Found* frame = frameOf(node);
            const bool isElsewhere = frame && frame->root != &match.root();
            return m_missed.contains(node) || (isElsewhere && match.pattern->fusion == Fusion::Integer);
        };
        if (!match.fault || std::ranges::any_of(match.nodes, isSpokenFor))
            return;
        const bool computesShapes = isInteger(m_index.typeOf(match.root().output(0)).element);
        if (computesShapes || (frameOf(&match.root()) && frameOf(match.nodes.back())))
            return;
        m_missed.insert(match.nodes.begin(), match.nodes.end());
        nearMisses.push_back({.title = match.title(),
                              .node = match.fault->node->id,
                              .nodes = idsOfNodes(match.nodes),
                              .cause = Message::tr("Not fused: %1.").arg(match.fault->cause)});
    }

    const GraphIndex& m_index;
    const Backend& m_backend;
    const Plan* m_plan;
    std::deque<Found> m_found;
    FoundByNode m_kernelOf;
    FoundByNode m_blockOf;
    /// The plan gives these their layer's precision, but outside its kernel they add in float.
    std::unordered_set<const Node*> m_biases;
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
                     [&](const GraphIndex& index) { GroupFinder(index, backend, itsPlan).find(result); });
    };
    findGroupsIn(model.graph, plan);
    for (const Function& function : model.functions)
        findGroupsIn(function.body, nullptr);
    return result;
}

PatternGroups groupsBeforeRun(const Model& model, const Backend& backend, const Settings& settings, const Plan& plan)
{
    if (settings.mode || settings.defaults.weightBits || plan.mode == Mode::Static)
        return findGroups(model, backend, &plan);
    const Plan withSamples = provisionalPlan(model, backend, settings, Mode::Static);
    if (std::ranges::none_of(withSamples.units, isCalibrated, &Unit::precision))
        return findGroups(model, backend, &plan);
    PatternGroups groups = findGroups(model, backend, &withSamples);
    groups.basis = GroupBasis::StaticPreview;
    return groups;
}

} // namespace ql
