#pragma once

#include "core/parity/parity.h"

#include <limits>
#include <map>
#include <numeric>

namespace ql {

/// Sums that are kept apart for a few dozen groups of whole samples, since the pixels, tokens or boxes of one sample
/// err together. `Sums` has merge().
template <typename Sums> class Folds {
public:
    /// A stream is cut into stretches, and other samples are dealt out in turn.
    Sums& of(size_t sample, const TaskSetup& setup)
    {
        constexpr size_t count = 32;
        return m_folds[setup.streamFrames > 0 ? sample * count / setup.streamFrames : sample % count];
    }

    void merge(const Folds& later)
    {
        for (const auto& [fold, sums] : later.m_folds)
            m_folds[fold].merge(sums);
    }

    Sums total() const
    {
        Sums all;
        for (const auto& [fold, sums] : m_folds)
            all.merge(sums);
        return all;
    }

    /// The figure of all the sums, with a jackknife's interval: from how far it moves as each group is left out.
    /// `measure` gives NaN where it has nothing to go on.
    template <typename Measure> Figure estimate(const char* metric, Range bounds, const Measure& measure) const
    {
        Figure figure{metric, measure(total())};
        std::vector<double> partial;
        Sums earlier;
        for (auto left = m_folds.begin(); left != m_folds.end(); ++left) {
            Sums rest = earlier;
            for (auto later = std::next(left); later != m_folds.end(); ++later)
                rest.merge(later->second);
            partial.push_back(measure(rest));
            earlier.merge(left->second);
        }
        figure.interval = jackknifeInterval(figure.value, partial, bounds);
        return figure;
    }

private:
    std::map<size_t, Sums> m_folds;
};

/// The mean of some values, or the ratio of two sums.
struct RatioSums {
    double part = 0;
    double whole = 0;

    void merge(const RatioSums& later) { *this = {part + later.part, whole + later.whole}; }
    static double ratio(const RatioSums& sums) { return sums.whole > 0 ? sums.part / sums.whole : std::nan(""); }
};

/// Keeps at most `most` of the items that it is given, evenly spread, however many come.
template <typename Item, size_t most> class Thinned {
public:
    void add(Item item)
    {
        if (m_seen++ % m_step == 0)
            m_items.push_back(std::move(item));
        if (m_items.size() <= most)
            return;
        m_step *= 2;
        for (size_t at = 2; at < m_items.size(); at += 2)
            m_items[at / 2] = std::move(m_items[at]);
        m_items.resize((m_items.size() + 1) / 2);
    }
    void merge(const Thinned& later)
    {
        for (const Item& item : later.m_items)
            add(item);
    }
    const std::vector<Item>& items() const { return m_items; }

private:
    std::vector<Item> m_items;
    size_t m_seen = 0;
    size_t m_step = 1;
};

} // namespace ql
