#include "core/weights/block_rounding.h"

#include "core/base/simd.h"
#include "core/scheme/reductions.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ql {
namespace {

/// They are tried side by side, one in each lane.
constexpr int triedGrids = 16;
/// Together they span about one integer either way at the end of a 4-bit range.
constexpr float stepBetweenGrids = 0.022F;
/// Below this a block counts as zeros, so that no kernel meets a denormal product of scales.
constexpr float faintestBlock = 0x1p-80F;
constexpr float scaleOfZeros = 0x1p-23F;

/// The finest that clips nothing.
float coveringScale(Extremes extremes, Blocks blocks, IntegerRange range)
{
    const auto low = static_cast<float>(range.low);
    const auto high = static_cast<float>(range.high);
    const float upright = std::max(extremes.high / high, extremes.low / low);
    const float mirrored = std::min(extremes.high / low, extremes.low / high);
    return blocks.signedScales && -mirrored < upright ? mirrored : upright;
}

/// Rounds the values to grids around that of `scale`, fits a step to each by least squares, and gives the best, as a
/// multiple of `scale`. `weights` may be null, and are multiplied by `weightUnit`.
QL_VECTORISED float bestBlockStep(const float* values, const float* weights, float weightUnit, size_t count,
                                  float scale, IntegerRange range)
{
    std::array<float, triedGrids> densities{};
    for (int grid = 0; grid < triedGrids; ++grid)
        densities[grid] = 1 + stepBetweenGrids * static_cast<float>(2 * grid - triedGrids) / 2;

    const auto lowest = static_cast<float>(range.low);
    const auto highest = static_cast<float>(range.high);
    const float inverse = 1 / scale;
    std::array<float, triedGrids> products{};
    std::array<float, triedGrids> squares{};
    for (size_t at = 0; at < count; ++at) {
        const float value = values[at] * inverse;
        const float weight = weights ? weights[at] * weightUnit : 1;
#pragma omp simd
        for (int grid = 0; grid < triedGrids; ++grid) {
            float integer = nearestWhole(value * densities[grid]);
            integer = integer > lowest ? integer : lowest;
            integer = integer < highest ? integer : highest;
            products[grid] += weight * integer * value;
            squares[grid] += weight * integer * integer;
        }
    }

    float best = 1;
    float mostExplained = 0;
    for (int grid = 0; grid < triedGrids; ++grid) {
        const float step = squares[grid] > 0 ? products[grid] / squares[grid] : 0;
        const bool isBetter = step * products[grid] > mostExplained;
        best = isBetter ? step : best;
        mostExplained = isBetter ? step * products[grid] : mostExplained;
    }
    return best;
}

} // namespace

float blockScale(std::span<const float> block, std::span<const float> importance, Blocks blocks, IntegerRange range)
{
    const Extremes extremes = extremesOf(block);
    if (std::max(extremes.high, -extremes.low) < faintestBlock)
        return scaleOfZeros;
    const float covering = coveringScale(extremes, blocks, range);
    if (blocks.bits == 8 || extremes.nonFinite > 0)
        return covering;

    const float heaviest = extremesOf(importance).high;
    const bool isWeighted = std::isnormal(heaviest);
    return covering
         * bestBlockStep(block.data(), isWeighted ? importance.data() : nullptr, isWeighted ? 1 / heaviest : 1,
                         block.size(), covering, range);
}

void roundInBlocks(std::span<float> channel, Blocks blocks, IntegerRange range, std::vector<Affine>& scales)
{
    for (size_t first = 0; first < channel.size(); first += blocks.size) {
        const std::span<float> block = channel.subspan(first, std::min<size_t>(blocks.size, channel.size() - first));
        scales.push_back({.scale = blockScale(block, {}, blocks, range)});
        roundToIntegers(block, scales.back(), range);
    }
}

} // namespace ql
