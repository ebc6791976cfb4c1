#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace ql::layout {

/// The numbers 0..count-1, sorted into buckets by a small key.
class Buckets {
public:
    template <typename KeyOf>
    Buckets(int keys, size_t count, const KeyOf& keyOf)
        : m_starts(keys + 2)
        , m_entries(count)
    {
        for (size_t index = 0; index < count; ++index)
            ++m_starts[keyOf(index) + 2];
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        for (size_t index = 0; index < count; ++index)
            m_entries[m_starts[keyOf(index) + 1]++] = static_cast<int>(index);
    }

    std::span<const int> operator[](int key) const
    {
        return {m_entries.begin() + m_starts[key], m_entries.begin() + m_starts[key + 1]};
    }

private:
    std::vector<int> m_starts;
    std::vector<int> m_entries;
};

/// In a tree whose inner vertices are numbered after their parents: the two children of one parent that hold these.
template <typename ParentOf> std::pair<int, int> siblingsAround(int one, int other, const ParentOf& parentOf)
{
    while (parentOf(one) != parentOf(other)) {
        int& inner = parentOf(one) > parentOf(other) ? one : other;
        inner = parentOf(inner);
    }
    return {one, other};
}

/// `to` lies at least `length` beyond `from`.
struct Arc {
    int from = 0;
    int to = 0;
    double length = 1;
};

Buckets arcsLeaving(int count, std::span<const Arc> arcs);

/// The vertices with every arc pointing forwards, but for those that close cycles. A cycle is opened at the vertex
/// that comes first in `preference`, or else at the lowest.
std::vector<int> topologicalOrder(int count, std::span<const Arc> arcs, std::span<const int> preference = {});

/// For each arc of an acyclic graph, the length of the longest path through it.
std::vector<double> longestPathsThrough(int count, std::span<const Arc> arcs);

/// A layer for each vertex of an acyclic graph: as early as can be, except that sources wait until they are needed.
std::vector<int> assignLayers(int count, std::span<const Arc> arcs, const std::vector<bool>& neverWaits);

} // namespace ql::layout
