#pragma once

#include "core/scheme/settings.h"

#include <map>

namespace ql {

/// The quantiles of values that are not negative, to within 2%, in bounded memory.
class QuantileBins {
public:
    void add(double value);
    void merge(const QuantileBins& later);
    /// Between the two nearest ranks. NaN without values.
    double quantile(double share) const;

private:
    struct Bin {
        std::int64_t count = 0;
        Range range;
    };
    void addTo(int index, const Bin& more);
    double valueOfRank(std::int64_t rank) const;

    std::map<int, Bin> m_bins;
    std::int64_t m_count = 0;
};

} // namespace ql
