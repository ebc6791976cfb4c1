#include "core/refine/compensated_rounding.h"

#include "core/base/simd.h"
#include "core/scheme/reductions.h"

#include <array>
#include <cmath>

namespace ql {
namespace {

/// Σ energy × (how far the value lies beyond `limit`)²
QL_VECTORISED float clippedEnergy(const float* values, const float* energies, size_t count, float limit)
{
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (size_t at = 0; at < count; ++at) {
        const float excess = std::abs(values[at]) - limit;
        sum += excess > 0 ? energies[at] * excess * excess : 0;
    }
    return sum;
}

/// One feature's weights for several channels, with what limits them.
struct RoundingRow {
    const float* scales;
    const float* lowest;
    const float* highest;
    /// The integers that it is paired with; zero where there are none yet.
    std::array<const float*, 2> partners;
    float pairLimit;
};

QL_VECTORISED void roundRow(float* weights, float* integers, size_t count, RoundingRow row)
{
    const float* first = row.partners[0];
    const float* second = row.partners[1];
#pragma omp simd
    for (size_t at = 0; at < count; ++at) {
        const float most = first[at] > second[at] ? first[at] : second[at];
        const float least = first[at] < second[at] ? first[at] : second[at];
        float steps = weights[at] / row.scales[at];
        steps = steps < row.pairLimit - most ? steps : row.pairLimit - most;
        steps = steps > -row.pairLimit - least ? steps : -row.pairLimit - least;
        steps = steps < row.highest[at] ? steps : row.highest[at];
        steps = steps > row.lowest[at] ? steps : row.lowest[at];
        integers[at] = nearestWhole(steps);
        weights[at] = integers[at] * row.scales[at];
    }
}

} // namespace

Affine leastErrorAffine(std::span<const float> row, std::span<const float> energies, const WeightRows& rows,
                        const QuantSpec& spec, double scaleFloor)
{
    const Affine whole = rowAffine(row, rows, spec, scaleFloor);
    if (!spec.symmetric || spec.exactScale)
        return whole;

    std::vector<float> pairSums;
    std::vector<float> pairEnergies;
    pairSums.reserve(rows.pairs().size());
    pairEnergies.reserve(rows.pairs().size());
    for (const auto& [left, right] : rows.pairs()) {
        pairSums.push_back(row[left] + row[right]);
        // The quieter of the two is rounded later, and so is the one that gives way.
        pairEnergies.push_back(std::min(energies[left], energies[right]));
    }
    const auto levels = static_cast<float>(spec.range.high - whole.zeroPoint);
    const double totalEnergy = momentsOf(energies).sum;
    const auto error = [&](float scale) {
        return totalEnergy * scale * scale / 12 + clippedEnergy(row.data(), energies.data(), row.size(), levels * scale)
             + clippedEnergy(pairSums.data(), pairEnergies.data(), pairSums.size(), largestPairSum * scale);
    };

    constexpr float shrink = 0.95F;
    const double smallest = std::max({spec.smallestScale, scaleFloor, whole.scale / 8.0});
    Affine best = whole;
    for (double least = error(best.scale); best.scale * shrink > smallest;) {
        const double next = error(best.scale * shrink);
        if (!(next < least))
            break;
        least = next;
        best.scale *= shrink;
    }
    return best;
}

Matrix roundWithCompensation(const Matrix& weights, std::span<const Affine> channels,
                             const std::vector<CovarianceBlock>& blocks, const WeightRows& rows, const WeightPlan& plan)
{
    const auto count = static_cast<size_t>(weights.columns());
    const size_t scalesInChannel = channels.size() / count;
    const std::int64_t featuresOfScale = plan.blocks ? plan.blocks->size : weights.rows();
    std::vector<float> scales;
    std::vector<float> lowest;
    std::vector<float> highest;
    for (size_t at = 0; at < channels.size(); ++at) {
        const Affine channel = channels[at % count * scalesInChannel + at / count];
        scales.push_back(channel.scale);
        lowest.push_back(static_cast<float>(plan.spec.range.low - channel.zeroPoint));
        highest.push_back(static_cast<float>(plan.spec.range.high - channel.zeroPoint));
    }

    Matrix integers(weights.rows(), weights.columns());
    const std::vector<float> unpaired(count);
    std::vector<std::array<const float*, 2>> partners(weights.rows(), {unpaired.data(), unpaired.data()});
    for (const auto& [left, right] : rows.pairs()) {
        partners[left][1] = integers.row(right);
        partners[right][0] = integers.row(left);
    }
    const float pairLimit = rows.pairs().empty() ? std::numeric_limits<float>::infinity() : largestPairSum;

    for (const CovarianceBlock& block : blocks) {
        block.roundInOrder(
            weights.view().middleRows(block.first(), block.size()), [&](std::int64_t inBlock, float* wanted) {
                const std::int64_t feature = block.first() + inBlock;
                const size_t first = feature / featuresOfScale * count;
                roundRow(wanted, integers.row(feature), count,
                         {&scales[first], &lowest[first], &highest[first], partners[feature], pairLimit});
            });
    }
    return integers;
}

} // namespace ql
