#pragma once

#include <cmath>
#include <cstdint>
#include <limits>

namespace ql {

// Sizes come from files, so arithmetic on them must not overflow.

inline constexpr std::int64_t largestCount = std::numeric_limits<std::int64_t>::max();

/// For counts, which are not negative.
constexpr std::int64_t saturatingProduct(std::int64_t a, std::int64_t b)
{
    if (a <= 0 || b <= 0)
        return 0;
    return a > largestCount / b ? largestCount : a * b;
}

/// For counts, which are not negative.
constexpr std::int64_t saturatingSum(std::int64_t a, std::int64_t b)
{
    return a > largestCount - b ? largestCount : a + b;
}

/// Rounds towards zero. NaN gives 0.
inline std::int64_t saturatingInteger(double value)
{
    if (std::isnan(value))
        return 0;
    if (value >= 0x1p63)
        return largestCount;
    return value <= -0x1p63 ? std::numeric_limits<std::int64_t>::min() : static_cast<std::int64_t>(value);
}

} // namespace ql
