#pragma once

#include "core/scheme/parameters.h"

#include <limits>
#include <span>

namespace ql {

/// Of the finite values. Where there are none, `low` is above `high`.
struct Extremes {
    float low = std::numeric_limits<float>::infinity();
    float high = -std::numeric_limits<float>::infinity();
    std::uint64_t nonFinite = 0;

    void include(const Extremes& other);
};

Extremes extremesOf(std::span<const float> values);

struct Moments {
    double sum = 0;
    double squares = 0;
};

Moments momentsOf(std::span<const float> values);
double squaredDistance(std::span<const float> left, std::span<const float> right);

/// Running extremes and moments for each column, updated with one row.
struct ColumnTotals {
    float* low;
    float* high;
    double* sum;
    double* squares;
};
void addRow(std::span<const float> row, ColumnTotals totals);

/// Rounds half to even, also on a CPU without a vector instruction for it. Exact below 2^22.
inline float nearestWhole(float value)
{
    constexpr float shift = 12582912.0F;
    return (value + shift) - shift;
}

/// Replaces each value with the integer that QuantizeLinear would give.
void roundToIntegers(std::span<float> values, Affine affine, IntegerRange range);
/// What QuantizeLinear and then DequantizeLinear would give.
Tensor roundTrip(const Tensor& value, Affine affine, IntegerRange range);

} // namespace ql
