// Pairs begin at what is unique in both graphs, and grow along the edges, the likeliest first. Where that comes to a
// stop, it looks a little further for a place to go on. Each step costs only what lies around one pair.

#include "core/diff/partial_matching.h"
#include "core/ops/operator_table.h"

#include <queue>

namespace ql {
namespace {

/// A later round finds only what an earlier one has lost to a rival, which is less each time.
constexpr int mostMatchingRounds = 8;
constexpr size_t mostVerticesAcrossGap = 32;
/// Across a longer gap, the operator alone says too little.
constexpr int longestGapForKind = 6;

class VertexMatcher {
public:
    VertexMatcher(BothSides<const KeyedGraph*> graphs, const Progress& progress)
        : m_matching(graphs)
        , m_progress(progress)
    {
    }

    PartialMatching match(const std::vector<VertexPair>& given, bool believeNames) &&
    {
        addAll(given);
        if (believeNames) {
            PartialMatching named = m_matching;
            named.includeGlue();
            Candidates nodes = named.freeVertices(isNodeVertex);
            for (const unsigned likeness : {+alike::Name, alike::OutputName | alike::Kind})
                addAll(named.takeUnique(nodes, likeness));
        }
        matchTheRest();
        m_matching.includeGlue();
        matchTheRest();
        return std::move(m_matching);
    }

private:
    struct Proposal {
        /// No other neighbour was as much alike.
        bool isSure = false;
        int score = 0;
        /// Falls, so that the earlier wins.
        std::int64_t turn = 0;
        VertexPair pair{};

        bool operator<(const Proposal& other) const
        {
            return std::tie(isSure, score, turn) < std::tie(other.isSure, other.score, other.turn);
        }
    };

    static bool isNodeVertex(DiffSide /*side*/, const DiffVertex& vertex) { return vertex.node != nullptr; }

    void addAll(const std::vector<VertexPair>& pairs)
    {
        for (const VertexPair& pair : pairs)
            m_matching.add(pair);
    }

    void matchTheRest()
    {
        using namespace alike;
        constexpr unsigned surroundings = ContentOfSources | ContentOfReaders;
        Candidates nodes = m_matching.freeVertices(isNodeVertex);
        for (const unsigned likeness : {+Weights, Sketch | Kind, surroundings})
            addAll(m_matching.takeUnique(nodes, likeness));

        for (int round = 0; round < mostMatchingRounds; ++round) {
            const size_t before = m_matching.pairs().size();
            m_expanded = 0;
            m_votes.clear();
            grow(true);
            matchRenamedEnds();
            grow(false);
            for (size_t at = 0; at < m_matching.pairs().size(); ++at) {
                for (const Towards way : bothWays)
                    crossGap(m_matching.pairs()[at], way);
            }
            matchOtherOperators();
            // Nothing leads to a part that neither reads an input nor reaches an output.
            Candidates firsts = m_matching.freeVertices([](DiffSide, const DiffVertex& vertex) {
                return vertex.node && std::ranges::all_of(vertex.operands, [](const DiffOperand& operand) {
                           return operand.direct.vertex == noVertex;
                       });
            });
            addAll(m_matching.takeInOrder(firsts, ContentOfReaders));
            if (m_matching.pairs().size() == before)
                break;
        }
    }

    void grow(bool onlySure)
    {
        for (;;) {
            m_progress.throwIfCancelled();
            while (m_expanded < m_matching.pairs().size()) {
                for (const Towards way : bothWays)
                    proposeNeighbours(m_matching.pairs()[m_expanded], way);
                ++m_expanded;
            }
            if (m_proposals.empty() || (onlySure && !m_proposals.top().isSure))
                return;
            m_matching.add(m_proposals.top().pair);
            m_proposals.pop();
        }
    }

    void proposeNeighbours(VertexPair pair, Towards way)
    {
        using namespace alike;
        const unsigned contentBeyond = ContentOfSources << way;
        const unsigned lookBeyond = LookOfSources << way;
        Candidates candidates = m_matching.freeNeighbours(pair, way);
        for (const unsigned likeness : {contentBeyond | Slot, contentBeyond, Content | Slot, +Content, Sketch | Kind,
                                        lookBeyond | Slot, Name | Kind, Look | Slot, +Look, Kind | Slot, +Kind})
            propose(m_matching.takeUnique(candidates, likeness), true);
        for (const unsigned likeness : {contentBeyond | Slot, +Content, lookBeyond, +Look, +Kind})
            propose(m_matching.takeInOrder(candidates, likeness), false);
    }

    /// Each matched neighbour that proposes a pair adds to its score.
    void propose(const std::vector<VertexPair>& pairs, bool isSure)
    {
        for (const VertexPair& pair : pairs)
            m_proposals.push({isSure, 2 * ++m_votes[pair] + likenessOf(pair), --m_turn, pair});
    }

    int likenessOf(VertexPair pair) const
    {
        using namespace alike;
        constexpr std::array parts{Content, Look, ContentOfSources, ContentOfReaders, LookOfSources, LookOfReaders};
        return static_cast<int>(
            std::ranges::count_if(parts, [&](unsigned part) { return m_matching.areAlike(pair, part); }));
    }

    /// An input or an output that the other graph has as an inner value is a cut, and not a new name.
    bool isCut(DiffSide side, const DiffVertex& end) const
    {
        const DiffGraph& other = m_matching.graph(opposite(side));
        const std::string name(end.name);
        return other.index().producer(name) && !other.index().isOutput(name)
            && other.graph().typeOf(name) == m_matching.graph(side).graph().typeOf(name);
    }

    void matchRenamedEnds()
    {
        for (const DiffVertex::Role role : {DiffVertex::Role::Input, DiffVertex::Role::Output}) {
            Candidates ends = m_matching.freeVertices(
                [&](DiffSide side, const DiffVertex& end) { return end.role == role && !isCut(side, end); });
            if (ends[OldSide].size() != ends[NewSide].size())
                continue;
            for (const unsigned likeness : {alike::Content, alike::Look, alike::Kind})
                addAll(m_matching.takeInOrder(ends, likeness));
        }
    }

    /// The nearest free nodes that way, with their distances.
    std::vector<std::pair<int, int>> freeNodesNear(DiffSide side, int start, Towards way) const
    {
        std::vector<std::pair<int, int>> found{{start, 0}};
        for (size_t at = 0; at < found.size(); ++at) {
            const auto [from, distance] = found[at];
            for (const Neighbour& next : m_matching.neighbours(side, from, way)) {
                if (found.size() <= mostVerticesAcrossGap && m_matching.isFree(side, next.vertex)
                    && m_matching.vertex(side, next.vertex).node
                    && std::ranges::count(found, next.vertex, &std::pair<int, int>::first) == 0)
                    found.emplace_back(next.vertex, distance + 1);
            }
        }
        found.erase(found.begin());
        return found;
    }

    /// Goes on behind nodes that were inserted, removed or replaced.
    void crossGap(VertexPair from, Towards way)
    {
        const std::vector<std::pair<int, int>> before = freeNodesNear(OldSide, from[OldSide], way);
        const std::vector<std::pair<int, int>> after = freeNodesNear(NewSide, from[NewSide], way);
        std::optional<std::pair<int, VertexPair>> best;
        for (const auto& [one, oneDistance] : before) {
            for (const auto& [other, otherDistance] : after) {
                const VertexPair pair{one, other};
                const int gap = oneDistance + otherDistance;
                if (!m_matching.areAlike(pair, gap > longestGapForKind ? alike::Look : alike::Kind))
                    continue;
                const int cost = gap + std::max(oneDistance, otherDistance) - likenessOf(pair);
                if (!best || cost < best->first)
                    best = {cost, pair};
            }
        }
        if (best) {
            m_matching.add(best->second);
            grow(false);
        }
    }

    /// A node has taken another's place if it lies between the same two, or beside the same one and is akin.
    void matchOtherOperators()
    {
        std::map<VertexPair, std::array<bool, 2>> sharedWays;
        for (const VertexPair& pair : m_matching.pairs()) {
            for (const Towards way : bothWays) {
                Candidates candidates = m_matching.freeNeighbours(pair, way);
                for (const unsigned likeness : {alike::Name, alike::OutputName, alike::Slot}) {
                    for (const VertexPair& found : m_matching.takeUnique(candidates, likeness))
                        sharedWays[found][way] = true;
                }
            }
        }
        for (const bool onlyBetween : {true, false}) {
            for (const auto& [pair, ways] : sharedWays) {
                const Node* before = m_matching.vertex(OldSide, pair[OldSide]).node;
                const Node* after = m_matching.vertex(NewSide, pair[NewSide]).node;
                if (before && after && !hasTrait(before, op::AnyConversion) && !hasTrait(after, op::AnyConversion)
                    && (onlyBetween ? ways[Sources] && ways[Readers] : areAkin(pair, *before, *after)))
                    m_matching.add(pair);
            }
        }
    }

    bool areAkin(VertexPair pair, const Node& before, const Node& after) const
    {
        return operatorOf(before).family == operatorOf(after).family || m_matching.areAlike(pair, alike::Name)
            || m_matching.areAlike(pair, alike::Sketch);
    }

    PartialMatching m_matching;
    const Progress& m_progress;
    /// How many of the pairs have proposed their neighbours.
    size_t m_expanded = 0;
    std::priority_queue<Proposal> m_proposals;
    std::map<VertexPair, int> m_votes;
    std::int64_t m_turn = 0;
};

} // namespace

VertexPartners matchVertices(BothSides<const DiffGraph*> graphs, const std::vector<BothSides<int>>& given,
                             const Progress& progress)
{
    const KeyedGraph before(*graphs[OldSide]);
    const KeyedGraph after(*graphs[NewSide]);
    const PartialMatching byNames = VertexMatcher({&before, &after}, progress).match(given, true);
    const PartialMatching byStructure = VertexMatcher({&before, &after}, progress).match(given, false);
    return (byStructure.agreement() > byNames.agreement() ? byStructure : byNames).partners();
}

} // namespace ql
