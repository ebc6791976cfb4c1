#pragma once

#include <cstdint>
#include <span>

namespace ql {

/// The SQNR of values that are identical. Every SQNR lies within ± this, so it is always finite.
inline constexpr double exactSqnrDb = 200;

/// How far some values are from the float model's, over all samples together.
struct ErrorFigures {
    /// 10 log10(Σ float² / Σ (float − other)²)
    double sqnrDb = exactSqnrDb;
    double cosine = 1;
    double maxAbsError = 0;
    double meanAbsError = 0;
};

/// Running sums over pairs of values. A pair in which either is not finite is counted apart.
struct ErrorSums {
    std::int64_t count = 0;
    double signal = 0;
    double otherSignal = 0;
    double noise = 0;
    double absoluteError = 0;
    double maxAbsError = 0;
    /// Pairs that differ where one is NaN or infinite.
    std::int64_t nonFinite = 0;

    void add(std::span<const float> reference, std::span<const float> other);
    void merge(const ErrorSums& other);
    ErrorFigures figures() const;
};

double sqnrDb(double signal, double noise);

} // namespace ql
