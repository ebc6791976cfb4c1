#include "core/refine/block_factors.h"

#include "core/base/simd.h"
#include "core/refine/matrix.h"

#include <cmath>

namespace ql {
namespace {

const WeightPlan* blocksThatRead(const ScaledConstant& constant, const Plan& plan)
{
    const auto found = std::ranges::find(plan.weights, constant.node, &WeightPlan::node);
    const bool reads = constant.role == ScaledConstant::Role::Divided && found != plan.weights.end() && found->blocks;
    return reads ? &*found : nullptr;
}

QL_VECTORISED float largestProduct(const float* left, const float* right, size_t count)
{
    float largest = 0;
#pragma omp simd reduction(max : largest)
    for (size_t at = 0; at < count; ++at)
        largest = std::max(largest, left[at] * right[at]);
    return largest;
}

/// A layer with its weights in blocks, by input channel.
struct BlockReader {
    const std::vector<int>* factors = nullptr;
    Blocks blocks;
    /// The squared weights of some output channels, and their sums.
    Matrix squares;
    std::vector<float> influence;
    /// The mean square of the input.
    std::vector<float> energies;

    BlockReader(const Tensor& weight, int inputAxis, Blocks blocks, const ScalableValue& value,
                const ChannelStatistics& inputs)
        : factors(&value.factors)
        , blocks(blocks)
        , influence(inputs.size())
    {
        constexpr std::int64_t sampledOutputs = 64;
        const std::int64_t outputs = weight.shape()[1 - inputAxis];
        const std::span<const float> values = weight.values<float>();
        squares = Matrix(std::min(outputs, sampledOutputs), std::ssize(influence));
        for (std::int64_t input = 0; input < squares.columns(); ++input) {
            energies.push_back(static_cast<float>(inputs.squares[input] / inputs.count));
            for (std::int64_t row = 0; row < squares.rows(); ++row) {
                const std::int64_t output = row * outputs / squares.rows();
                const float one =
                    values[inputAxis == 0 ? input * outputs + output : output * squares.columns() + input];
                influence[input] += squares.row(row)[input] = one * one;
            }
        }
    }

    /// At its output, over that output's energy.
    double noise(const std::vector<float>& groupFactors, double weightNoise) const
    {
        std::vector<float> gains;
        std::vector<float> losses;
        for (const int factor : *factors) {
            gains.push_back(groupFactors[factor] * groupFactors[factor]);
            losses.push_back(1 / gains.back());
        }
        const double weightLevels = 1 << (blocks.bits - 1);
        // In one token a block's largest input is about twice its loudest channel's usual size.
        constexpr double inputLevels = 127.0 / 2;
        double total = 0;
        for (size_t first = 0; first < gains.size(); first += blocks.size) {
            const size_t count = std::min<size_t>(blocks.size, gains.size() - first);
            const auto inBlock = [&](const std::vector<float>& all) { return std::span(all).subspan(first, count); };
            double peaks = 0;
            for (std::int64_t row = 0; row < squares.rows(); ++row)
                peaks += largestProduct(squares.row(row) + first, &losses[first], count);
            total += weightNoise * peaks * dot(inBlock(energies), inBlock(gains)) / (weightLevels * weightLevels);
            total += largestProduct(&energies[first], &gains[first], count) * dot(inBlock(influence), inBlock(losses))
                   / (inputLevels * inputLevels);
        }
        return total / std::max(dot(energies, influence), std::numeric_limits<double>::min());
    }
};

/// For each factor, the root of what its channels add up to, over the median of those.
std::vector<double> relativeSizes(const std::vector<BlockReader>& readers, std::vector<float> BlockReader::* squares,
                                  int factorCount)
{
    std::vector<double> sizes(factorCount);
    for (const BlockReader& reader : readers) {
        for (size_t channel = 0; const int factor : *reader.factors)
            sizes[factor] += (reader.*squares)[channel++];
    }
    std::vector<double> sorted = sizes;
    std::ranges::sort(sorted);
    // A channel that the samples left silent may speak in other text.
    constexpr double leastSize = 0.1;
    const double median = sorted[sorted.size() / 2];
    for (double& size : sizes)
        size = median > 0 ? std::max(std::sqrt(size / median), leastSize) : 1;
    return sizes;
}

} // namespace

bool isReadInBlocks(const ChannelGroup& group, const Plan& plan)
{
    return std::ranges::any_of(group.constants,
                               [&](const ScaledConstant& constant) { return blocksThatRead(constant, plan); });
}

ChannelMap chooseBlockFactors(const ChannelGroup& group, const GraphIndex& index, const Plan& plan,
                              const Statistics& statistics, double weightNoise)
{
    std::vector<BlockReader> readers;
    for (const ScaledConstant& constant : group.constants) {
        const WeightPlan* weight = blocksThatRead(constant, plan);
        if (weight == nullptr || !weight->blocks)
            continue;
        const ScalableValue& value = group.values[constant.value];
        const ValueStatistics* seen = findIn(statistics, value.name);
        if (seen == nullptr || seen->channels.size() != value.factors.size() || seen->extremes.nonFinite > 0)
            return {};
        readers.emplace_back(*index.constant(weight->tensor), constant.axis.value_or(0), *weight->blocks, value,
                             seen->channels);
    }
    const auto noiseWith = [&](const std::vector<float>& factors) {
        double sum = 0;
        for (const BlockReader& reader : readers)
            sum += reader.noise(factors, weightNoise);
        return sum;
    };

    const std::vector<double> inputs = relativeSizes(readers, &BlockReader::energies, group.factorCount);
    const std::vector<double> weights = relativeSizes(readers, &BlockReader::influence, group.factorCount);
    std::vector<float> factors(group.factorCount, 1);
    constexpr double leastGain = 1.05;
    double least = noiseWith(factors) / leastGain;
    ChannelMap chosen;
    for (const double alpha : {0.0, 0.15, 0.3, 0.45, 0.6, 0.75}) {
        for (const double beta : {0.0, 0.25, 0.5, 0.75}) {
            for (size_t at = 0; at < factors.size(); ++at) {
                factors[at] = group.pinned[at]
                                ? 1
                                : static_cast<float>(std::pow(weights[at], beta) / std::pow(inputs[at], alpha));
            }
            if (const double noise = noiseWith(factors); noise < least) {
                least = noise;
                chosen.factors = factors;
            }
        }
    }
    return chosen;
}

} // namespace ql
