#pragma once

#include "core/backend/backend.h"
#include "core/model/graph_index.h"

#include <functional>

namespace ql {

/// The one thing that keeps a match from being fused.
struct MatchFault {
    const Node* node = nullptr;
    /// A clause without a full stop: "the Conv’s output has a second reader".
    Message cause;
};

/// Nodes of one graph that have a pattern's shape.
struct PatternMatch {
    const Pattern* pattern = nullptr;
    /// One for each of the pattern's nodes; null where that one is absent.
    std::vector<const Node*> byPosition;
    /// The further nodes that repeated ones stand for, with their positions.
    std::vector<std::pair<const Node*, int>> repeats;
    /// Those that are present, in graph order. The last gives the output.
    std::vector<const Node*> nodes;
    std::optional<MatchFault> fault;

    const Node& root() const { return *byPosition[pattern->root]; }
    /// Null unless the node is in the match.
    const PatternNode* patternNodeOf(const Node* node) const;
    /// The first node in that role, or null.
    const Node* inRole(PatternRole role) const;
    QString title() const;
};

/// Whether the nodes that patterns fold into weights are still in the graph.
enum class Folding : std::uint8_t { ToCome, Done };

enum class Sought : std::uint8_t { PatternsOfPlan, AllPatterns };

/// Every match, overlapping and faulty ones too: the largest first, then by pattern, then in graph order.
/// Each is sought backwards from its last node, in a bounded number of steps, so the time is linear.
std::vector<PatternMatch> findMatches(const GraphIndex& index, const Backend& backend, Folding folding, Sought sought);

/// Takes the faultless matches that `wanted` accepts, in turn, and passes over one that overlaps an earlier choice.
/// They are returned in the order of their last nodes.
std::vector<const PatternMatch*> chooseMatches(const std::vector<PatternMatch>& matches,
                                               const std::function<bool(const PatternMatch&)>& wanted);

} // namespace ql
