#include "core/backend/matcher.h"

#include "core/backend/match_faults.h"
#include "core/ops/operators.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

/// Bounds the search from one node, which many optional wildcards could make exponential.
constexpr int mostStepsFromOneNode = 20'000;

/// The input that stands for an optional node's output where the node is absent.
PatternInput bypassOf(const PatternNode& node)
{
    const auto found = std::ranges::find_if(node.inputs, [](const PatternInput& input) {
        return input.kind == PatternInput::Kind::Node || input.kind == PatternInput::Kind::Variable;
    });
    return found == node.inputs.end() ? PatternInput{} : *found;
}

/// Finds the matches of one pattern that end in a given node, by backtracking over what is left to show.
class PatternSearch {
public:
    PatternSearch(const GraphIndex& index, const Pattern& pattern, Folding folding, std::vector<PatternMatch>& found)
        : m_index(index)
        , m_pattern(pattern)
        , m_folding(folding)
        , m_found(found)
        , m_nodes(pattern.nodes.size())
        , m_values(pattern.nodes.size() + pattern.variableCount)
    {
    }

    /// The pattern's nodes that can be the last one present.
    std::vector<const PatternNode*> possibleEnds() const
    {
        std::vector<const PatternNode*> ends;
        for (PatternInput end = lastNode(); end.kind == PatternInput::Kind::Node;) {
            const PatternNode& node = m_pattern.nodes[end.index];
            ends.push_back(&node);
            end = mayBeAbsent(node) ? bypassOf(node) : PatternInput{};
        }
        return ends;
    }

    void searchFrom(const Node& last)
    {
        m_stepsLeft = mostStepsFromOneNode;
        m_firstFromNode = m_found.size();
        m_isAmongConstants = m_index.isConstant(last.mainOutput());
        solveWith({lastNode(), &last.mainOutput()});
    }

private:
    struct Goal {
        PatternInput wanted;
        const std::string* value;
        /// So many more nodes at the pattern's position `repeated` may come between the two.
        int repeatsLeft = 0;
        int repeated = 0;
    };

    PatternInput lastNode() const
    {
        return {.kind = PatternInput::Kind::Node, .index = static_cast<int>(m_pattern.nodes.size()) - 1};
    }
    bool isFoldedAway(const PatternNode& node) const
    {
        return m_folding == Folding::Done && node.role == PatternRole::Fold;
    }
    bool mayBeAbsent(const PatternNode& node) const { return node.optional || isFoldedAway(node); }

    void solveWith(Goal goal)
    {
        m_goals.push_back(goal);
        solve();
        m_goals.pop_back();
    }

    /// Leaves the goals and the bindings as it found them.
    void solve()
    {
        if (--m_stepsLeft < 0)
            return;
        if (m_goals.empty()) {
            record();
            return;
        }
        const Goal goal = m_goals.back();
        m_goals.pop_back();
        if (goal.repeatsLeft > 0)
            tryRepeat(goal);
        if (goal.wanted.kind == PatternInput::Kind::Node || goal.wanted.kind == PatternInput::Kind::Variable)
            bind(goal);
        else if (isOfKind(*goal.value, goal.wanted))
            solve();
        m_goals.push_back(goal);
    }

    bool isOfKind(const std::string& value, const PatternInput& wanted) const
    {
        if (wanted.kind == PatternInput::Kind::Number) {
            // Loose enough for a constant that was stored as float16.
            const auto constant = smallConstant(m_index, value, 1);
            return constant && std::abs(constant->front() - wanted.number) <= 1e-3 * std::abs(wanted.number);
        }
        // Layers that work on learned queries alone give constants, and have no other data.
        if (wanted.kind == PatternInput::Kind::Data && m_isAmongConstants)
            return !value.empty();
        return wanted.kind == PatternInput::Kind::Any
            || (!value.empty() && m_index.isConstant(value) == (wanted.kind == PatternInput::Kind::Constant));
    }

    void bind(const Goal& goal)
    {
        const bool isVariable = goal.wanted.kind == PatternInput::Kind::Variable;
        const std::string*& bound = m_values[goal.wanted.index + (isVariable ? m_nodes.size() : 0)];
        if (bound) {
            if (*bound == *goal.value)
                solve();
            return;
        }
        bound = goal.value;
        if (isVariable) {
            solve();
        } else {
            tryPresent(goal.wanted.index, *goal.value);
            if (const PatternNode& node = m_pattern.nodes[goal.wanted.index]; mayBeAbsent(node))
                solveWith({bypassOf(node), goal.value});
        }
        bound = nullptr;
    }

    /// Whether the match so far has the node, so that it cannot give `value` to `wanted` too.
    bool isTaken(const Node* node, const PatternNode& wanted, const std::string& value) const
    {
        for (size_t position = 0; position < m_nodes.size(); ++position) {
            if (m_nodes[position] == node
                && !(wanted.anyOutput && m_pattern.nodes[position].anyOutput && *m_values[position] != value))
                return true;
        }
        return std::ranges::count(m_repeats, node, &std::pair<const Node*, int>::first) > 0;
    }

    /// The writer of `value`, where it can stand for `wanted`.
    const Node* candidateFor(const PatternNode& wanted, const std::string& value) const
    {
        const Node* node = value.empty() || isFoldedAway(wanted) ? nullptr : m_index.producer(value);
        if (!node || (!wanted.anyOutput && node->mainOutput() != value))
            return nullptr;
        const bool isOperator = wanted.ops.empty()
                                  ? wanted.domain.empty() || node->domain == wanted.domain
                                  : node->domain == wanted.domain && std::ranges::count(wanted.ops, node->op) > 0;
        return isOperator && !isTaken(node, wanted, value) ? node : nullptr;
    }

    void tryPresent(int position, const std::string& value)
    {
        const PatternNode& wanted = m_pattern.nodes[position];
        if (const Node* node = candidateFor(wanted, value)) {
            m_nodes[position] = node;
            tryInputs(position, *node, wanted.repeat - 1);
            m_nodes[position] = nullptr;
        }
    }

    void tryRepeat(const Goal& goal)
    {
        if (const Node* node = candidateFor(m_pattern.nodes[goal.repeated], *goal.value)) {
            m_repeats.emplace_back(node, goal.repeated);
            tryInputs(goal.repeated, *node, goal.repeatsLeft - 1);
            m_repeats.pop_back();
        }
    }

    /// Tries each of the node's inputs that may take the place of the first.
    void tryInputs(int position, const Node& node, int repeatsLeft)
    {
        const PatternNode& wanted = m_pattern.nodes[position];
        const bool commutes = wanted.commutative || hasTrait(node, op::Adds | op::Scales);
        const size_t choices = wanted.inputs.empty() ? 1 : wanted.anyInput ? node.inputs.size() : commutes ? 2 : 1;
        const size_t before = m_goals.size();
        for (size_t first = 0; first < choices && m_stepsLeft > 0; ++first) {
            if (first > 0 && node.input(first) == node.input(0))
                continue;
            for (size_t input = 0; input < wanted.inputs.size(); ++input) {
                const std::string& value = node.input(input == 0 ? first : input == first ? 0 : input);
                m_goals.push_back({wanted.inputs[input], &value, input == 0 ? repeatsLeft : 0, position});
            }
            solve();
            m_goals.resize(before);
        }
    }

    /// A fold that the pattern requires must have happened to the root.
    bool lacksRequiredFold() const
    {
        const auto required = std::ranges::count_if(
            m_pattern.nodes, [&](const PatternNode& node) { return isFoldedAway(node) && !node.optional; });
        return required > 0 && std::ssize(m_nodes[m_pattern.root]->origins) <= required;
    }

    void record()
    {
        if (!m_nodes[m_pattern.root] || lacksRequiredFold())
            return;
        PatternMatch match{.pattern = &m_pattern, .byPosition = m_nodes, .repeats = m_repeats, .nodes = m_nodes};
        for (const auto& [node, position] : m_repeats)
            match.nodes.push_back(node);
        std::erase(match.nodes, nullptr);
        // The nodes lie in one vector, so their addresses give the graph's order.
        std::ranges::sort(match.nodes);
        match.nodes.erase(std::ranges::unique(match.nodes).begin(), match.nodes.end());
        const auto isSame = [&](const PatternMatch& other) { return !other.fault && other.nodes == match.nodes; };
        if (std::ranges::any_of(std::span(m_found).subspan(m_firstFromNode), isSame))
            return;
        match.fault = findMatchFault(match, m_index);
        m_found.push_back(std::move(match));
    }

    const GraphIndex& m_index;
    const Pattern& m_pattern;
    Folding m_folding;
    std::vector<PatternMatch>& m_found;
    size_t m_firstFromNode = 0;
    int m_stepsLeft = 0;
    bool m_isAmongConstants = false;

    std::vector<Goal> m_goals;
    std::vector<const Node*> m_nodes;
    std::vector<std::pair<const Node*, int>> m_repeats;
    /// The outputs of the pattern's nodes, absent ones included, and then its variables.
    std::vector<const std::string*> m_values;
};

using NodesByOperator = std::unordered_map<std::string_view, std::vector<const Node*>>;

std::set<std::string_view> operatorsOf(const std::vector<const PatternNode*>& nodes, const NodesByOperator& present)
{
    std::set<std::string_view> ops;
    for (const PatternNode* node : nodes) {
        ops.insert(node->ops.begin(), node->ops.end());
        if (node->ops.empty()) {
            for (const auto& entry : present)
                ops.insert(entry.first);
        }
    }
    std::erase_if(ops, [&](std::string_view op) { return !present.contains(op); });
    return ops;
}

} // namespace

const PatternNode* PatternMatch::patternNodeOf(const Node* node) const
{
    if (const auto found = std::ranges::find(byPosition, node); node && found != byPosition.end())
        return &pattern->nodes[found - byPosition.begin()];
    const auto found = std::ranges::find(repeats, node, &std::pair<const Node*, int>::first);
    return found == repeats.end() ? nullptr : &pattern->nodes[found->second];
}

const Node* PatternMatch::inRole(PatternRole role) const
{
    const auto found = std::ranges::find(nodes, role, [this](const Node* node) { return patternNodeOf(node)->role; });
    return found == nodes.end() ? nullptr : *found;
}

QString PatternMatch::title() const
{
    return pattern->title.isEmpty() ? chainTitle(nodes) : pattern->title;
}

std::vector<PatternMatch> findMatches(const GraphIndex& index, const Backend& backend, Folding folding, Sought sought)
{
    NodesByOperator onData;
    NodesByOperator all;
    for (const Node& node : index.graph().nodes) {
        if (node.mainOutput().empty())
            continue;
        all[node.op].push_back(&node);
        if (!index.isConstant(node.mainOutput()))
            onData[node.op].push_back(&node);
    }

    std::vector<PatternMatch> matches;
    for (const Pattern& pattern : backend.patterns) {
        if (sought == Sought::PatternsOfPlan && !pattern.shapesPlan())
            continue;
        // No kernel is left of what gives a constant, but it still has its shape.
        const NodesByOperator& byOperator = pattern.fusion == Fusion::Recognised ? all : onData;
        if (operatorsOf({&pattern.nodes[pattern.root]}, byOperator).empty())
            continue;
        PatternSearch search(index, pattern, folding, matches);
        for (const std::string_view op : operatorsOf(search.possibleEnds(), byOperator)) {
            for (const Node* node : byOperator.at(op))
                search.searchFrom(*node);
        }
    }
    std::ranges::stable_sort(matches, {}, [](const PatternMatch& match) {
        return std::tuple(-std::ssize(match.nodes), match.pattern, match.nodes.back());
    });
    return matches;
}

std::vector<const PatternMatch*> chooseMatches(const std::vector<PatternMatch>& matches,
                                               const std::function<bool(const PatternMatch&)>& wanted)
{
    std::vector<const PatternMatch*> chosen;
    std::unordered_set<const Node*> taken;
    for (const PatternMatch& match : matches) {
        const auto isTaken = [&](const Node* node) { return taken.contains(node); };
        if (match.fault || std::ranges::any_of(match.nodes, isTaken) || !wanted(match))
            continue;
        taken.insert(match.nodes.begin(), match.nodes.end());
        chosen.push_back(&match);
    }
    std::ranges::sort(chosen, {}, [](const PatternMatch* match) { return match->nodes.back(); });
    return chosen;
}

} // namespace ql
