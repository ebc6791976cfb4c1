#include "core/parity/quantile_bins.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace ql {

void QuantileBins::add(double value)
{
    constexpr double binsPerDoubling = 36;
    constexpr double smallest = 1e-9;
    addTo(static_cast<int>(std::floor(binsPerDoubling * std::log2(std::max(value, smallest)))), {1, {value, value}});
}

void QuantileBins::merge(const QuantileBins& later)
{
    for (const auto& [index, bin] : later.m_bins)
        addTo(index, bin);
}

void QuantileBins::addTo(int index, const Bin& more)
{
    Bin& bin = m_bins.try_emplace(index, Bin{0, more.range}).first->second;
    bin = {bin.count + more.count,
           {std::min(bin.range.low, more.range.low), std::max(bin.range.high, more.range.high)}};
    m_count += more.count;
}

double QuantileBins::valueOfRank(std::int64_t rank) const
{
    for (const Bin& bin : m_bins | std::views::values) {
        if (rank < bin.count) {
            return std::lerp(bin.range.low, bin.range.high,
                             static_cast<double>(rank) / static_cast<double>(std::max<std::int64_t>(bin.count - 1, 1)));
        }
        rank -= bin.count;
    }
    return std::nan("");
}

double QuantileBins::quantile(double share) const
{
    const double place = share * static_cast<double>(std::max<std::int64_t>(m_count - 1, 0));
    return std::lerp(valueOfRank(static_cast<std::int64_t>(place)),
                     valueOfRank(static_cast<std::int64_t>(std::ceil(place))), place - std::floor(place));
}

} // namespace ql
