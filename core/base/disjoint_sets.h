#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace ql {

/// Union-find over 0, 1, 2…; a set is named by its smallest member.
class DisjointSets {
public:
    explicit DisjointSets(size_t count = 0)
        : m_parents(count)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    size_t size() const { return m_parents.size(); }
    int add() { return m_parents.emplace_back(static_cast<int>(m_parents.size())); }

    int find(int member)
    {
        while (m_parents[member] != member) {
            m_parents[member] = m_parents[m_parents[member]];
            member = m_parents[member];
        }
        return member;
    }

    void join(int left, int right)
    {
        left = find(left);
        right = find(right);
        m_parents[std::max(left, right)] = std::min(left, right);
    }

private:
    std::vector<int> m_parents;
};

} // namespace ql
