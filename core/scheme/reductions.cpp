#include "core/scheme/reductions.h"

#include "core/base/simd.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

/// Short enough for float sums and 32-bit counts, long enough to hide the loop's ends.
constexpr size_t reductionChunk = 4096;
constexpr float infinity = std::numeric_limits<float>::infinity();

QL_VECTORISED Extremes chunkExtremes(const float* values, size_t count)
{
    float low = infinity;
    float high = -infinity;
    std::uint32_t nonFinite = 0;
#pragma omp simd reduction(min : low) reduction(max : high) reduction(+ : nonFinite)
    for (size_t at = 0; at < count; ++at) {
        const float value = values[at];
        const bool finite = std::abs(value) < infinity;
        const float forLow = finite ? value : infinity;
        const float forHigh = finite ? value : -infinity;
        low = forLow < low ? forLow : low;
        high = forHigh > high ? forHigh : high;
        nonFinite += finite ? 0 : 1;
    }
    return {low, high, nonFinite};
}

QL_VECTORISED Moments chunkMoments(const float* values, size_t count)
{
    float sum = 0;
    float squares = 0;
#pragma omp simd reduction(+ : sum, squares)
    for (size_t at = 0; at < count; ++at) {
        sum += values[at];
        squares += values[at] * values[at];
    }
    return {sum, squares};
}

QL_VECTORISED float chunkDistance(const float* left, const float* right, size_t count)
{
    float squares = 0;
#pragma omp simd reduction(+ : squares)
    for (size_t at = 0; at < count; ++at)
        squares += (left[at] - right[at]) * (left[at] - right[at]);
    return squares;
}

/// Writes (integer − zero point) × `step` + `offset`.
QL_VECTORISED void snapToGrid(const float* values, float* into, size_t count, Affine affine, IntegerRange range,
                              float step, float offset)
{
    const auto lowest = static_cast<float>(range.low - affine.zeroPoint);
    const auto highest = static_cast<float>(range.high - affine.zeroPoint);
    const float scale = affine.scale;
#pragma omp simd
    for (size_t at = 0; at < count; ++at) {
        float steps = values[at] / scale;
        steps = steps > lowest ? steps : lowest;
        steps = steps < highest ? steps : highest;
        into[at] = nearestWhole(steps) * step + offset;
    }
}

QL_VECTORISED void addRowToColumns(const float* row, size_t count, float* low, float* high, double* sum,
                                   double* squares)
{
#pragma omp simd
    for (size_t at = 0; at < count; ++at) {
        const float value = row[at];
        low[at] = value < low[at] ? value : low[at];
        high[at] = value > high[at] ? value : high[at];
        sum[at] += value;
        squares[at] += value * value;
    }
}

} // namespace

void Extremes::include(const Extremes& other)
{
    low = std::min(low, other.low);
    high = std::max(high, other.high);
    nonFinite += other.nonFinite;
}

Extremes extremesOf(std::span<const float> values)
{
    Extremes all;
    for (size_t first = 0; first < values.size(); first += reductionChunk)
        all.include(chunkExtremes(values.data() + first, std::min(reductionChunk, values.size() - first)));
    return all;
}

Moments momentsOf(std::span<const float> values)
{
    Moments all;
    for (size_t first = 0; first < values.size(); first += reductionChunk) {
        const Moments part = chunkMoments(values.data() + first, std::min(reductionChunk, values.size() - first));
        all.sum += part.sum;
        all.squares += part.squares;
    }
    return all;
}

double squaredDistance(std::span<const float> left, std::span<const float> right)
{
    double squares = 0;
    for (size_t first = 0; first < left.size(); first += reductionChunk)
        squares +=
            chunkDistance(left.data() + first, right.data() + first, std::min(reductionChunk, left.size() - first));
    return squares;
}

void addRow(std::span<const float> row, ColumnTotals totals)
{
    addRowToColumns(row.data(), row.size(), totals.low, totals.high, totals.sum, totals.squares);
}

void roundToIntegers(std::span<float> values, Affine affine, IntegerRange range)
{
    snapToGrid(values.data(), values.data(), values.size(), affine, range, 1, static_cast<float>(affine.zeroPoint));
}

Tensor roundTrip(const Tensor& value, Affine affine, IntegerRange range)
{
    const std::span<const float> values = value.values<float>();
    std::vector<float> rounded(values.size());
    snapToGrid(values.data(), rounded.data(), values.size(), affine, range, affine.scale, 0);
    return Tensor::from(value.shape(), std::move(rounded));
}

} // namespace ql
