#pragma once

#include "core/parity/axis_split.h"
#include "core/parity/error_sums.h"
#include "core/parity/output_figures.h"

namespace ql {

/// Running ranges and errors for each channel. Values that are not finite are left out.
class ChannelSums {
public:
    /// Channels that differ in number from one call to the next are no channels, and are then forgotten.
    /// The values may be a piece of the tensor that `split` describes, beginning at its element `first`.
    void add(std::span<const float> reference, std::span<const float> other, AxisSplit split, size_t first = 0);
    void merge(const ChannelSums& other);

    /// At most `limit` entries.
    std::vector<ChannelFigures> figures(size_t limit) const;
    /// The channels that vary materially in float, and not at all in the other model.
    std::vector<int> collapsed() const;

    /// One entry for each channel, as arrays of their own so that neighbouring channels vectorise.
    struct Columns {
        std::vector<float> low;
        std::vector<float> high;
        std::vector<float> otherLow;
        std::vector<float> otherHigh;
        std::vector<double> signal;
        std::vector<double> noise;
    };

private:
    bool accepts(size_t channels);

    Columns m_columns;
    size_t m_values = 0;
    bool m_irregular = false;
};

} // namespace ql
