#pragma once

#include "core/parity/axis_split.h"
#include "core/parity/folds.h"

namespace ql {

/// Each channel's variation about its mean, and its error. An offset that never changes carries no information, so in
/// a small output of one shape every position has a mean of its own.
class CentredSums {
public:
    /// Channels that differ in number from one call to the next are taken together.
    void add(std::span<const float> reference, std::span<const float> other, AxisSplit split);
    void merge(const CentredSums& later);

    /// The rest is asked of what this gives.
    CentredSums byChannel() const;

    using Group = std::vector<size_t>;
    size_t channelCount() const { return m_cells.size(); }
    double deviation(size_t channel) const;
    /// Each channel by itself, or those of like ranges together. Constant channels join the narrowest.
    /// Empty where all are constant.
    std::vector<Group> groups(bool eachAlone) const;
    double sqnrDbOf(const Group& group) const;

private:
    struct Channel {
        double count = 0;
        double mean = 0;
        double squares = 0;
        double noise = 0;

        void merge(const Channel& later);
    };
    /// Gives up the means of single positions, and with `whole` those of the channels too.
    void join(bool whole);
    size_t channelOf(size_t cell) const { return channelAt(m_split, cell); }

    /// One for each entry of `m_split`: a position, or a whole channel.
    std::vector<Channel> m_cells;
    AxisSplit m_split;
};

/// That of the worst group. Absent where the float values never vary.
std::optional<Figure> centredSqnrFigure(const char* metric, const Folds<CentredSums>& sums, bool eachAlone);

} // namespace ql
