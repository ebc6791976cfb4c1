#include "core/parity/parity.h"

#include <numeric>

namespace ql {

Range wilsonInterval(double rate, double count)
{
    if (count <= 0)
        return {0, 1};
    const double spread = zOf95Percent * zOf95Percent / count;
    const double centre = (rate + spread / 2) / (1 + spread);
    const double half = std::sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread);
    return {rate == 0 ? 0 : centre - half, rate == 1 ? 1 : centre + half};
}

Range jackknifeInterval(double value, const std::vector<double>& partial, Range bounds)
{
    const auto count = static_cast<double>(partial.size());
    const double mean = std::reduce(partial.begin(), partial.end()) / count;
    double squares = 0;
    for (const double one : partial)
        squares += (one - mean) * (one - mean);
    // The first term of Student's t in powers of one over its degrees of freedom.
    const double widening = 1 + (zOf95Percent * zOf95Percent + 1) / (4 * (count - 1));
    const double half = zOf95Percent * widening * std::sqrt(squares * (count - 1) / count);
    return std::isfinite(half) ? Range{std::max(value - half, bounds.low), std::min(value + half, bounds.high)}
                               : bounds;
}

} // namespace ql
