// The median heuristic, on one order for all layers. A sweep builds the order anew: each block is inserted, when its
// first layer is reached, beside the median of its neighbours in the layer before. Blocks that only pass cost nothing.

#include "core/layout/level.h"

#include <algorithm>
#include <map>

namespace ql::layout {
namespace {

constexpr int mostSweeps = 8;
constexpr int mostSweepsWithoutGain = 3;

/// A list whose entries can be compared in constant time (Dietz and Sleator's labelling).
class OrderedList {
public:
    explicit OrderedList(int capacity)
        : m_head(capacity)
        , m_entries(capacity + 1, {capacity, capacity, 0})
    {
    }

    int head() const { return m_head; }
    int previous(int entry) const { return m_entries[entry].previous; }
    std::uint64_t key(int entry) const { return distance(m_head, entry); }

    void insertAfter(int place, int entry)
    {
        makeRoomAfter(place);
        const int next = m_entries[place].next;
        m_entries[entry] = {place, next, m_entries[place].label + distance(place, next) / 2};
        m_entries[place].next = entry;
        m_entries[next].previous = entry;
    }

    std::vector<int> ranks() const
    {
        std::vector<int> result(m_head);
        int rank = 0;
        for (int entry = m_entries[m_head].next; entry != m_head; entry = m_entries[entry].next)
            result[entry] = rank++;
        return result;
    }

private:
    struct Entry {
        int previous;
        int next;
        std::uint64_t label;
    };

    /// Labels lie on a circle, so an entry is a whole turn from itself.
    std::uint64_t distance(int from, int to) const { return m_entries[to].label - m_entries[from].label - 1; }

    void makeRoomAfter(int place)
    {
        std::uint64_t count = 1;
        int last = m_entries[place].next;
        for (; distance(place, last) <= 4 * count * count; ++count)
            last = m_entries[last].next;
        const std::uint64_t step = distance(place, last) / count;
        std::uint64_t label = m_entries[place].label;
        for (int entry = m_entries[place].next; entry != last; entry = m_entries[entry].next)
            m_entries[entry].label = label += step;
    }

    int m_head;
    std::vector<Entry> m_entries;
};

class Sweep {
public:
    Sweep(const Level& level, const std::vector<int>& oldRanks, bool downwards)
        : m_level(level)
        , m_oldRanks(oldRanks)
        , m_downwards(downwards)
        , m_list(static_cast<int>(level.blocks.size()))
        , m_linksBehind(static_cast<int>(level.blocks.size()), level.links.size(),
                        [&](size_t link) { return downwards ? level.links[link].to : level.links[link].from; })
    {
    }

    std::vector<int> run()
    {
        for (int step = 0; step < m_level.layers; ++step) {
            const int layer = m_downwards ? step : m_level.layers - 1 - step;
            insert((m_downwards ? m_level.starting : m_level.ending)[layer], layer);
            for (const int block : (m_downwards ? m_level.ending : m_level.starting)[layer])
                m_present.erase(m_oldRanks[block]);
        }
        return m_list.ranks();
    }

private:
    struct Neighbour {
        std::uint64_t key;
        double offset;
        double priority;
        int block;
        auto operator<=>(const Neighbour&) const = default;
    };

    /// Sorts into the order in which blocks go beside their anchors.
    struct Newcomer {
        int anchor;
        double offset;
        /// -1..1: the side of the anchor that its other neighbours are on.
        double pull;
        int oldRank;
        int block;
        auto operator<=>(const Newcomer&) const = default;
    };

    std::optional<Newcomer> anchored(int block)
    {
        m_neighbours.clear();
        for (const int index : m_linksBehind[block]) {
            const Link& link = m_level.links[index];
            if (m_downwards)
                m_neighbours.push_back({m_list.key(link.from), link.fromOffset, link.priority, link.from});
            else if (m_level.blocks[link.to].top == m_level.blocks[block].bottom + 1)
                m_neighbours.push_back({m_list.key(link.to), link.toOffset, link.priority, link.to});
        }
        if (m_neighbours.empty())
            return std::nullopt;

        std::ranges::sort(m_neighbours);
        const size_t count = m_neighbours.size();
        const Neighbour& anchor =
            std::ranges::max(m_neighbours[(count - 1) / 2], m_neighbours[count / 2], {}, &Neighbour::priority);
        double pull = 0;
        for (const Neighbour& neighbour : m_neighbours) {
            if (neighbour.block != anchor.block)
                pull += neighbour.key < anchor.key ? -1 : 1;
        }
        return Newcomer{anchor.block, anchor.offset, pull / static_cast<double>(count), m_oldRanks[block], block};
    }

    bool goesBeforeAnchor(const Newcomer& newcomer, int layer) const
    {
        const Block& anchor = m_level.blocks[newcomer.anchor];
        if (layer < anchor.top || layer > anchor.bottom)
            return false;
        return newcomer.pull == 0 ? newcomer.oldRank < m_oldRanks[newcomer.anchor] : newcomer.pull < 0;
    }

    void insert(std::span<const int> blocks, int layer)
    {
        m_newcomers.clear();
        std::vector<int> loose;
        for (const int block : blocks) {
            if (const std::optional<Newcomer> newcomer = anchored(block))
                m_newcomers.push_back(*newcomer);
            else
                loose.push_back(block);
        }

        std::ranges::sort(m_newcomers);
        int anchor = -1;
        int last = -1;
        for (const Newcomer& newcomer : m_newcomers) {
            if (newcomer.anchor != anchor)
                last = anchor = newcomer.anchor;
            if (goesBeforeAnchor(newcomer, layer))
                m_list.insertAfter(m_list.previous(anchor), newcomer.block);
            else
                m_list.insertAfter(std::exchange(last, newcomer.block), newcomer.block);
            m_present.emplace(newcomer.oldRank, newcomer.block);
        }

        // With nothing to follow in this direction, a block keeps the left neighbour that it had.
        std::ranges::sort(loose, {}, [&](int block) { return m_oldRanks[block]; });
        for (const int block : loose) {
            const auto place = m_present.emplace(m_oldRanks[block], block).first;
            m_list.insertAfter(place == m_present.begin() ? m_list.head() : std::prev(place)->second, block);
        }
    }

    const Level& m_level;
    const std::vector<int>& m_oldRanks;
    bool m_downwards;
    OrderedList m_list;
    Buckets m_linksBehind;
    /// The blocks of the current layer, by old rank.
    std::map<int, int> m_present;
    std::vector<Neighbour> m_neighbours;
    std::vector<Newcomer> m_newcomers;
};

std::int64_t countCrossings(const Level& level, const std::vector<int>& ranks)
{
    using End = std::pair<int, double>;
    std::vector<std::pair<End, End>> ends;
    std::vector<End> targets;
    std::int64_t crossings = 0;
    forEachGap(level, ranks, [&](std::span<const int> links, const RangeCounter& passing) {
        ends.clear();
        targets.clear();
        for (const int index : links) {
            const Link& link = level.links[index];
            crossings += passing.between(ranks[link.from], ranks[link.to]);
            targets.emplace_back(ranks[link.to], link.toOffset);
            ends.emplace_back(End(ranks[link.from], link.fromOffset), targets.back());
        }
        if (links.size() < 2)
            return;
        std::ranges::sort(ends);
        std::ranges::sort(targets, std::greater());
        RangeCounter seen(targets.size());
        for (const auto& [source, target] : ends) {
            const auto place =
                static_cast<int>(std::ranges::lower_bound(targets, target, std::greater()) - targets.begin());
            crossings += seen.below(place);
            seen.add(place, 1);
        }
    });
    return crossings;
}

} // namespace

std::vector<int> orderBlocks(const Level& level, const Progress& progress)
{
    std::vector<int> ranks(level.blocks.size());
    int rank = 0;
    for (const bool left : {true, false}) {
        for (size_t block = 0; block < ranks.size(); ++block) {
            if (level.blocks[block].prefersLeft == left)
                ranks[block] = rank++;
        }
    }

    std::vector<int> best;
    std::int64_t fewest = std::numeric_limits<std::int64_t>::max();
    int bestSweep = 0;
    for (int sweep = 0; sweep < mostSweeps && fewest > 0 && sweep - bestSweep <= mostSweepsWithoutGain; ++sweep) {
        progress.throwIfCancelled();
        ranks = Sweep(level, ranks, sweep % 2 == 1).run();
        if (const std::int64_t crossings = countCrossings(level, ranks); crossings < fewest) {
            fewest = crossings;
            best = ranks;
            bestSweep = sweep;
        }
    }
    return best;
}

} // namespace ql::layout
