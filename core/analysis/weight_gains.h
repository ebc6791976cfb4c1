#pragma once

#include "core/base/progress.h"
#include "core/model/graph.h"
#include "core/scheme/parameters.h"

namespace ql {

/// What another model has multiplied a weight by: one gain for each of the layer's output channels, times one for each
/// of its input channels.
class WeightGains {
public:
    /// By least squares. Absent unless gains shrink the squared difference by more than the factor `leastImprovement`.
    /// Both have the same shape.
    static std::optional<WeightGains> between(const Node& layer, const Tensor& original, const QuantizedWeight& other,
                                              double leastImprovement, const Progress& progress);

    /// False where there are hardly more values than gains, as in a layer with one output channel.
    static bool canAllBeFound(const Node& layer, const Shape& shape);

    /// To the original's values that begin at `first`.
    void apply(size_t first, std::span<float> values) const;

private:
    WeightGains(const Node& layer, const Shape& shape);

    /// With one filter to a group, a column's gain cannot be told from its row's.
    bool fitsColumns() const { return m_rowsPerGroup > 1; }
    double unknowns() const { return static_cast<double>(m_rows.size() + (fitsColumns() ? m_columns.size() : 0)); }

    struct Errors {
        double before = 0;
        double after = 0;
    };
    /// Fits the rows' gains to those of the columns, or the other way round.
    Errors fit(bool rows, const Tensor& original, const QuantizedWeight& other, const Progress& progress);
    /// Where the gains of a row's columns begin, since each group of a convolution has channels of its own.
    size_t firstColumnOf(size_t row) const { return row / m_rowsPerGroup * m_columnsPerRow; }

    /// The weight is seen as matrices whose entries are `m_taps` values each.
    size_t m_taps = 1;
    size_t m_columnsPerRow = 1;
    size_t m_rowsPerGroup = 1;
    std::vector<double> m_rows;
    std::vector<double> m_columns;
};

} // namespace ql
