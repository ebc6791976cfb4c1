#pragma once

#include <QHash>
#include <QString>

#include <optional>
#include <vector>

namespace ql::tokenizing {

/// Texts with a number each. All those that begin another text are found in one walk along it.
class PrefixTree {
public:
    struct Match {
        qsizetype length = 0;
        int value = 0;
    };

    /// `value` is not negative, and replaces an earlier one.
    void insert(QStringView text, int value)
    {
        int node = 0;
        for (const QChar unit : text) {
            int& next = m_edges[edge(node, unit)];
            if (next == 0) {
                next = static_cast<int>(m_values.size());
                m_values.push_back(none);
            }
            node = next;
        }
        m_values[node] = value;
    }

    bool isEmpty() const { return m_edges.isEmpty(); }

    /// Of `start` followed by `end`.
    std::optional<int> find(QStringView start, QStringView end = {}) const
    {
        const int node = descend(descend(0, start), end);
        return node == none || m_values[node] == none ? std::nullopt : std::optional(m_values[node]);
    }

    /// Visits the entries that are `prefix` followed by a beginning of `text`, shortest first.
    template <typename Visit> void forEachMatch(QStringView text, QStringView prefix, const Visit& visit) const
    {
        int node = descend(0, prefix);
        for (qsizetype at = 0; at < text.size() && node != none; ++at) {
            node = m_edges.value(edge(node, text[at]), none);
            if (node != none && m_values[node] != none)
                visit(Match{at + 1, m_values[node]});
        }
    }

    std::optional<Match> longestMatch(QStringView text, QStringView prefix = {}) const
    {
        std::optional<Match> longest;
        forEachMatch(text, prefix, [&](Match match) { longest = match; });
        return longest;
    }

private:
    static constexpr int none = -1;

    static qint64 edge(int node, QChar unit) { return qint64{node} << 16 | unit.unicode(); }

    int descend(int node, QStringView text) const
    {
        for (qsizetype at = 0; at < text.size() && node != none; ++at)
            node = m_edges.value(edge(node, text[at]), none);
        return node;
    }

    QHash<qint64, int> m_edges;
    std::vector<int> m_values{none};
};

} // namespace ql::tokenizing
