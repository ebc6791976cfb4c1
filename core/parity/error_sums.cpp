#include "core/parity/error_sums.h"

#include "core/base/simd.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

/// Short enough for float sums to keep six digits, which are then added in double.
constexpr size_t errorBlockLength = 2048;

QL_VECTORISED ErrorSums sumBlockInFloat(const float* reference, const float* other, size_t length)
{
    float signal = 0;
    float otherSignal = 0;
    float noise = 0;
    float absolute = 0;
    float largest = 0;
#pragma omp simd reduction(+ : signal, otherSignal, noise, absolute) reduction(max : largest)
    for (size_t at = 0; at < length; ++at) {
        const float error = std::abs(other[at] - reference[at]);
        signal += reference[at] * reference[at];
        otherSignal += other[at] * other[at];
        noise += error * error;
        absolute += error;
        largest = error > largest ? error : largest;
    }
    return {static_cast<std::int64_t>(length), signal, otherSignal, noise, absolute, largest};
}

ErrorSums sumBlockInDouble(const float* reference, const float* other, size_t length)
{
    ErrorSums sums;
    for (size_t at = 0; at < length; ++at) {
        const double expected = reference[at];
        const double actual = other[at];
        if (!std::isfinite(expected) || !std::isfinite(actual)) {
            const bool same = expected == actual || (std::isnan(expected) && std::isnan(actual));
            sums.nonFinite += same ? 0 : 1;
            continue;
        }
        const double error = std::abs(actual - expected);
        sums.merge({1, expected * expected, actual * actual, error * error, error, error});
    }
    return sums;
}

/// False where squares overflowed or underflowed, or a value is not finite.
bool fitsFloat(const ErrorSums& sums)
{
    constexpr double smallestSafeError = 1e-15;
    return std::isfinite(sums.signal + sums.otherSignal + sums.noise)
        && (sums.maxAbsError == 0 || sums.maxAbsError > smallestSafeError);
}

} // namespace

void ErrorSums::add(std::span<const float> reference, std::span<const float> other)
{
    const size_t length = std::min(reference.size(), other.size());
    for (size_t first = 0; first < length; first += errorBlockLength) {
        const size_t block = std::min(errorBlockLength, length - first);
        const ErrorSums quick = sumBlockInFloat(&reference[first], &other[first], block);
        merge(fitsFloat(quick) ? quick : sumBlockInDouble(&reference[first], &other[first], block));
    }
}

void ErrorSums::merge(const ErrorSums& other)
{
    count += other.count;
    signal += other.signal;
    otherSignal += other.otherSignal;
    noise += other.noise;
    absoluteError += other.absoluteError;
    maxAbsError = std::max(maxAbsError, other.maxAbsError);
    nonFinite += other.nonFinite;
}

ErrorFigures ErrorSums::figures() const
{
    if (noise == 0)
        return nonFinite > 0 && count == 0 ? ErrorFigures{.sqnrDb = -exactSqnrDb, .cosine = 0} : ErrorFigures{};
    const double lengths = std::sqrt(signal) * std::sqrt(otherSignal);
    const double product = (signal + otherSignal - noise) / 2;
    return {.sqnrDb = sqnrDb(signal, noise),
            .cosine = lengths > 0 ? std::clamp(product / lengths, -1.0, 1.0) : 0,
            .maxAbsError = maxAbsError,
            .meanAbsError = absoluteError / static_cast<double>(count)};
}

double sqnrDb(double signal, double noise)
{
    if (noise <= 0)
        return exactSqnrDb;
    return std::clamp(10 * std::log10(signal / noise), -exactSqnrDb, exactSqnrDb);
}

} // namespace ql
