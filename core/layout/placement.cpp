// Links are made straight in order of priority, which joins blocks into rigid columns. Columns never cross, so they
// can be pushed apart in one pass, and are then drawn towards their neighbours as far as there is room.

#include "core/layout/level.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace ql::layout {
namespace {

constexpr int spreadingRounds = 6;
constexpr int settlingRounds = 3;

struct Columns {
    int count = 0;
    std::vector<int> ofBlock;
    /// Of each block's axis from its column's.
    std::vector<double> shifts;
};

/// For each block, the straight link that ends in it, or -1.
std::vector<int> chooseStraightLinks(const Level& level, const std::vector<int>& ranks)
{
    std::vector<int> straight(level.blocks.size(), -1);
    std::vector<int> candidates;
    std::map<int, int> taken;
    forEachGap(level, ranks, [&](std::span<const int> links, const RangeCounter& passing) {
        candidates.assign(links.begin(), links.end());
        std::ranges::sort(candidates, {}, [&](int link) { return std::pair(-level.links[link].priority, link); });
        taken.clear();
        for (const int index : candidates) {
            const Link& link = level.links[index];
            const int from = ranks[link.from];
            const int to = ranks[link.to];
            if (level.blocks[link.from].bottom >= level.blocks[link.to].top || passing.between(from, to) > 0)
                continue;
            const auto next = taken.lower_bound(from);
            if ((next != taken.end() && (next->first == from || next->second <= to))
                || (next != taken.begin() && std::prev(next)->second >= to))
                continue;
            taken.emplace_hint(next, from, to);
            straight[link.to] = index;
        }
    });
    return straight;
}

Columns formColumns(const Level& level, const std::vector<int>& ranks)
{
    const std::vector<int> straight = chooseStraightLinks(level, ranks);
    Columns columns{0, std::vector<int>(level.blocks.size()), std::vector<double>(level.blocks.size())};
    for (int layer = 0; layer < level.layers; ++layer) {
        for (const int block : level.starting[layer]) {
            if (straight[block] < 0) {
                columns.ofBlock[block] = columns.count++;
                continue;
            }
            const Link& link = level.links[straight[block]];
            columns.ofBlock[block] = columns.ofBlock[link.from];
            columns.shifts[block] = columns.shifts[link.from] + link.fromOffset - link.toOffset;
        }
    }
    return columns;
}

/// The least distances between columns that are side by side in some layer.
std::vector<Arc> separations(const Level& level, const std::vector<int>& ranks, const Columns& columns)
{
    std::vector<Arc> arcs;
    const auto separate = [&](int left, int right) {
        arcs.push_back(
            {columns.ofBlock[left], columns.ofBlock[right],
             columns.shifts[left] + level.blocks[left].right + level.blocks[right].left - columns.shifts[right]});
    };
    std::map<int, int> present;
    for (int layer = 0; layer < level.layers; ++layer) {
        for (const int block : level.starting[layer]) {
            const auto place = present.emplace(ranks[block], block).first;
            if (place != present.begin())
                separate(std::prev(place)->second, block);
            if (std::next(place) != present.end())
                separate(block, std::next(place)->second);
        }
        for (const int block : level.ending[layer])
            present.erase(ranks[block]);
    }
    return arcs;
}

/// For each bent link, in both directions, the distance between its columns at which it would be straight.
std::vector<Arc> attractions(const Level& level, const Columns& columns)
{
    std::vector<Arc> arcs;
    for (const Link& link : level.links) {
        const int from = columns.ofBlock[link.from];
        const int to = columns.ofBlock[link.to];
        if (from == to)
            continue;
        const double distance = columns.shifts[link.from] + link.fromOffset - link.toOffset - columns.shifts[link.to];
        arcs.push_back({from, to, distance});
        arcs.push_back({to, from, -distance});
    }
    return arcs;
}

class ColumnSolver {
public:
    ColumnSolver(int count, std::vector<Arc> separations, std::vector<Arc> attractions)
        : m_separations(std::move(separations))
        , m_attractions(std::move(attractions))
        , m_order(topologicalOrder(count, m_separations))
        , m_toTheRight(arcsLeaving(count, m_separations))
        , m_toTheLeft(count, m_separations.size(), [this](size_t arc) { return m_separations[arc].to; })
        , m_attracted(arcsLeaving(count, m_attractions))
        , m_positions(count)
    {
    }

    /// Moves every column to where it wants to be. Pushing overlaps out to the right gives a valid placement, and so
    /// does pushing to the left; so their mean is valid too, and favours neither side.
    void spread()
    {
        for (const int column : m_order)
            m_positions[column] = wanted(column);
        std::vector<double> rightwards = m_positions;
        for (const int column : m_order)
            rightwards[column] = std::max(rightwards[column], lowest(column, rightwards));
        for (const int column : std::views::reverse(m_order))
            m_positions[column] = std::min(m_positions[column], highest(column, m_positions));
        for (const int column : m_order)
            m_positions[column] = std::midpoint(m_positions[column], rightwards[column]);
    }

    /// Closes the gaps that spreading left, without pushing.
    void settle()
    {
        const auto move = [this](int column) {
            m_positions[column] =
                std::max(lowest(column, m_positions), std::min(wanted(column), highest(column, m_positions)));
        };
        std::ranges::for_each(m_order, move);
        std::ranges::for_each(std::views::reverse(m_order), move);
    }

    double position(int column) const { return m_positions[column]; }

private:
    double wanted(int column) const
    {
        const std::span<const int> arcs = m_attracted[column];
        double sum = 0;
        for (const int arc : arcs)
            sum += m_positions[m_attractions[arc].to] - m_attractions[arc].length;
        return arcs.empty() ? 0 : sum / static_cast<double>(arcs.size());
    }

    double lowest(int column, const std::vector<double>& positions) const
    {
        double limit = -std::numeric_limits<double>::infinity();
        for (const int arc : m_toTheLeft[column])
            limit = std::max(limit, positions[m_separations[arc].from] + m_separations[arc].length);
        return limit;
    }

    double highest(int column, const std::vector<double>& positions) const
    {
        double limit = std::numeric_limits<double>::infinity();
        for (const int arc : m_toTheRight[column])
            limit = std::min(limit, positions[m_separations[arc].to] - m_separations[arc].length);
        return limit;
    }

    std::vector<Arc> m_separations;
    std::vector<Arc> m_attractions;
    std::vector<int> m_order;
    Buckets m_toTheRight;
    Buckets m_toTheLeft;
    Buckets m_attracted;
    std::vector<double> m_positions;
};

} // namespace

std::vector<double> placeBlocks(const Level& level, const std::vector<int>& ranks, const Progress& progress)
{
    const Columns columns = formColumns(level, ranks);
    ColumnSolver solver(columns.count, separations(level, ranks, columns), attractions(level, columns));
    for (int round = 0; round < spreadingRounds; ++round) {
        progress.throwIfCancelled();
        solver.spread();
    }
    for (int round = 0; round < settlingRounds; ++round)
        solver.settle();

    std::vector<double> positions(level.blocks.size());
    for (size_t block = 0; block < positions.size(); ++block)
        positions[block] = solver.position(columns.ofBlock[block]) + columns.shifts[block];
    return positions;
}

} // namespace ql::layout
