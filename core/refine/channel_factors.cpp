#include "core/refine/channel_factors.h"

#include <cmath>
#include <numeric>

namespace ql {
namespace {

constexpr double activationLevels = 255;
/// Somewhat under 127, for the pairs that must not saturate.
constexpr double weightLevels = 100;
/// Keeps the factors within about 1 to 50.
constexpr double leastShare = 0.02;

/// What a layer does with each of its input channels.
struct ReaderProfile {
    const ScalableValue* value = nullptr;
    const ChannelStatistics* inputs = nullptr;
    /// The sum of the squared weights on each channel, over the variance of the reader's output.
    std::vector<double> influence;
    /// For a sample of the output channels, the largest weight on each input channel. Empty where the reader's
    /// weights do not suffer: it is float, or each of its scales serves one input channel.
    std::vector<std::vector<float>> peaks;
    /// Weights for each entry of `peaks`, over the variance of the reader's output.
    double weightsPerPeak = 0;
};

double varianceOf(const ChannelStatistics& channels, size_t channel)
{
    // Bias correction takes care of most of what the mean causes.
    constexpr double meanShare = 0.05;
    const double mean = channels.sum[channel] / channels.count;
    return std::max(channels.squares[channel] / channels.count - (1 - meanShare) * mean * mean, 0.0);
}

ReaderProfile profileReader(const Node& node, const Tensor& weight, int inputAxis, bool rounded, ReaderProfile profile)
{
    const std::span<const float> values = weight.values<float>();
    const std::int64_t outputs = weight.shape()[1 - inputAxis];
    const std::int64_t inputs = weight.shape()[inputAxis];
    const std::int64_t taps = weight.size() / (outputs * inputs);
    const std::int64_t outputsPerGroup = outputs / node.integer("group", 1);
    constexpr std::int64_t sampledOutputs = 96;
    const std::int64_t stride = outputsPerGroup == outputs ? std::max<std::int64_t>(outputs / sampledOutputs, 1) : 1;

    profile.influence.resize(profile.inputs->size());
    for (std::int64_t output = 0; output < outputs; output += stride) {
        std::vector<float> peaks(rounded && inputs > 1 ? profile.influence.size() : 0);
        for (std::int64_t input = 0; input < inputs; ++input) {
            const std::int64_t channel = output / outputsPerGroup * inputs + input;
            for (const float value :
                 values.subspan((inputAxis == 0 ? input * outputs + output : output * inputs + input) * taps, taps)) {
                profile.influence[channel] += static_cast<double>(value) * value;
                if (!peaks.empty())
                    peaks[channel] = std::max(peaks[channel], std::abs(value));
            }
        }
        if (!peaks.empty())
            profile.peaks.push_back(std::move(peaks));
    }

    double outputVariance = std::numeric_limits<float>::min();
    for (size_t channel = 0; channel < profile.influence.size(); ++channel)
        outputVariance += profile.influence[channel] * varianceOf(*profile.inputs, channel);
    for (double& influence : profile.influence)
        influence /= outputVariance;
    profile.weightsPerPeak =
        static_cast<double>(taps * outputsPerGroup) / static_cast<double>(outputs) / outputVariance;
    return profile;
}

/// How much of a shared range each channel needs. They also share its zero point, which is put where the sum of the
/// logarithms of their needs is least: after SiLU, say, well below the middle.
std::vector<double> neededRanges(const ChannelStatistics& channels, bool isSymmetric)
{
    const auto needs = [&](double belowZero) {
        std::vector<double> each;
        for (size_t channel = 0; channel < channels.size(); ++channel)
            each.push_back(
                std::max({channels.high[channel] / (1 - belowZero), -channels.low[channel] / belowZero, 0.0}));
        return each;
    };
    const auto cost = [&](double belowZero) {
        double sum = 0;
        for (const double need : needs(belowZero))
            sum += need > 0 ? std::log(need) : 0;
        return sum;
    };

    return needs(isSymmetric
                     ? 0.5
                     : std::ranges::min({0.01, 0.02, 0.04, 0.07, 0.12, 0.2, 0.3, 0.4, 0.5, 0.65, 0.8, 0.95}, {}, cost));
}

/// The noise that rounding adds to the outputs of a group's readers, relative to their variance.
class NoiseModel {
public:
    NoiseModel(const ChannelGroup& group, const GraphIndex& index, const Plan& plan, const Statistics& statistics);

    bool isUsable() const { return m_complete && !m_rounded.empty(); }
    /// The least noisy factors, with their noise.
    std::pair<std::vector<float>, double> best(double weightNoise) const;
    double noise(const std::vector<float>& factors, double weightNoise) const;

private:
    struct RoundedValue {
        const ScalableValue* value;
        const ChannelStatistics* channels;
        bool isSymmetric;
    };
    static double span(const RoundedValue& rounded, const std::vector<float>& factors);
    void summariseFactors();
    std::vector<float> byRange(double alpha, double beta) const;
    std::vector<float> byEffect(double alpha) const;
    std::vector<float> withWidestKept(std::vector<float> factors) const;

    const ChannelGroup& m_group;
    bool m_complete = true;
    /// A channel that calibration hardly saw active must not be stretched until other data clips it.
    /// The less that was seen, the more room is left.
    double m_rangeMargin = leastShare;
    std::vector<RoundedValue> m_rounded;
    std::vector<ReaderProfile> m_readers;
    /// By factor: how much its noise matters, the share of a value's range that it uses, and its weights' size.
    std::vector<double> m_influence;
    std::vector<double> m_rangeShare;
    std::vector<double> m_weightShare;
};

NoiseModel::NoiseModel(const ChannelGroup& group, const GraphIndex& index, const Plan& plan,
                       const Statistics& statistics)
    : m_group(group)
{
    const auto channelsOf = [&](const ScalableValue& value) -> const ChannelStatistics* {
        const auto found = statistics.find(value.name);
        const bool usable = found != statistics.end() && found->second.channels.size() == value.factors.size()
                         && found->second.extremes.nonFinite == 0;
        m_complete = m_complete && usable;
        if (usable) {
            const double doubt =
                0.3 / static_cast<double>(found->second.feeds) + 2 / std::sqrt(found->second.channels.count);
            m_rangeMargin = std::max(m_rangeMargin, leastShare + doubt);
        }
        return usable ? &found->second.channels : nullptr;
    };

    std::set<size_t> readAsIntegers;
    for (const ScaledConstant& constant : group.constants) {
        const ScalableValue& value = group.values[constant.value];
        if (constant.role != ScaledConstant::Role::Divided || channelsOf(value) == nullptr)
            continue;
        const Node& node = *index.node(constant.node);
        const Precision precision = plan.nodes.at(node.id).precision;
        if (precision == Precision::Dynamic)
            readAsIntegers.insert(constant.value);
        m_readers.push_back(profileReader(node, *index.constant(node.input(1)), constant.axis.value_or(1),
                                          precision != Precision::Float, {&value, channelsOf(value)}));
    }
    for (size_t at = 0; at < group.values.size(); ++at) {
        const ActivationPlan* planned = findIn(plan.activations, group.values[at].name);
        if (planned != nullptr || readAsIntegers.contains(at))
            m_rounded.push_back(
                {&group.values[at], channelsOf(group.values[at]), planned != nullptr && planned->spec.symmetric});
    }
    if (isUsable())
        summariseFactors();
}

void NoiseModel::summariseFactors()
{
    m_influence.resize(m_group.factorCount);
    m_rangeShare.resize(m_group.factorCount);
    m_weightShare.resize(m_group.factorCount);
    for (const ReaderProfile& reader : m_readers) {
        const double largest = std::max(std::ranges::max(reader.influence), std::numeric_limits<double>::min());
        for (size_t channel = 0; channel < reader.influence.size(); ++channel) {
            const int factor = reader.value->factors[channel];
            m_influence[factor] += reader.influence[channel];
            m_weightShare[factor] = std::max(m_weightShare[factor], std::sqrt(reader.influence[channel] / largest));
        }
    }
    for (const auto& [value, channels, isSymmetric] : m_rounded) {
        const std::vector<double> needs = neededRanges(*channels, isSymmetric);
        const double widest = std::max(std::ranges::max(needs), std::numeric_limits<double>::min());
        for (size_t channel = 0; channel < needs.size(); ++channel) {
            double& share = m_rangeShare[value->factors[channel]];
            share = std::max(share, needs[channel] / widest);
        }
    }
}

double NoiseModel::span(const RoundedValue& rounded, const std::vector<float>& factors)
{
    float low = 0;
    float high = 0;
    for (size_t channel = 0; channel < rounded.channels->size(); ++channel) {
        const float factor = factors[rounded.value->factors[channel]];
        low = std::min(low, rounded.channels->low[channel] * factor);
        high = std::max(high, rounded.channels->high[channel] * factor);
    }
    return rounded.isSymmetric ? 2 * std::max(high, -low) : high - low;
}

std::vector<float> NoiseModel::byRange(double alpha, double beta) const
{
    std::vector<float> factors(m_group.factorCount);
    for (size_t at = 0; at < factors.size(); ++at) {
        factors[at] = static_cast<float>(std::pow(m_weightShare[at] + leastShare, beta)
                                         / std::pow(m_rangeShare[at] + m_rangeMargin, alpha));
    }
    return withWidestKept(std::move(factors));
}

/// Whatever units the channels come in, as a table's columns do, these end up alike. A channel is not stretched
/// further once it has little effect on the readers, however narrow it is.
std::vector<float> NoiseModel::byEffect(double alpha) const
{
    double strongest = std::numeric_limits<double>::min();
    for (size_t at = 0; at < m_rangeShare.size(); ++at)
        strongest = std::max(strongest, m_rangeShare[at] * m_weightShare[at]);
    std::vector<float> factors(m_group.factorCount);
    for (size_t at = 0; at < factors.size(); ++at) {
        // One that nothing reads is shrunk no further than float32 can follow.
        const double weight = std::max(m_weightShare[at], 1e-9);
        const double effect = m_rangeShare[at] * weight / strongest;
        factors[at] = static_cast<float>(weight / std::pow(effect + m_rangeMargin, alpha));
    }
    return withWidestKept(std::move(factors));
}

/// The widest channel keeps its range, so that ranges read as before and pinned channels fit in.
std::vector<float> NoiseModel::withWidestKept(std::vector<float> factors) const
{
    double widest = 0;
    for (size_t at = 0; at < factors.size(); ++at)
        widest = std::max(widest, factors[at] * m_rangeShare[at]);
    for (size_t at = 0; at < factors.size(); ++at)
        factors[at] = m_group.pinned[at] || widest == 0 ? 1.0F : static_cast<float>(factors[at] / widest);
    return factors;
}

std::pair<std::vector<float>, double> NoiseModel::best(double weightNoise) const
{
    std::pair least(std::vector<float>(), std::numeric_limits<double>::infinity());
    const auto consider = [&](std::vector<float> factors, double requiredGain) {
        if (const double found = noise(factors, weightNoise); found * requiredGain < least.second)
            least = {std::move(factors), found};
    };
    for (const double alpha : {0.0, 0.25, 0.5, 0.65, 0.8, 0.9}) {
        for (const double beta : {0.0, 0.15, 0.3, 0.5})
            consider(byRange(alpha, beta), 1);
    }
    // These stretch further, and so clip more easily on other data.
    const double usual = least.second;
    for (const double alpha : {0.5, 0.75, 1.0})
        consider(byEffect(alpha), least.second < usual ? 1 : 2);
    return least;
}

double NoiseModel::noise(const std::vector<float>& factors, double weightNoise) const
{
    double total = 0;
    for (const RoundedValue& rounded : m_rounded) {
        double influence = 0;
        for (const int factor : rounded.value->factors)
            influence += m_influence[factor] / (factors[factor] * factors[factor]);
        total += std::pow(span(rounded, factors) / activationLevels, 2) * influence;
    }
    for (const ReaderProfile& reader : m_readers) {
        std::vector<float> divisors;
        double inputVariance = 0;
        for (size_t channel = 0; channel < reader.inputs->size(); ++channel) {
            const float factor = factors[reader.value->factors[channel]];
            divisors.push_back(1 / factor);
            inputVariance += varianceOf(*reader.inputs, channel) * factor * factor;
        }
        for (const std::vector<float>& peaks : reader.peaks) {
            const float peak = std::transform_reduce(peaks.begin(), peaks.end(), divisors.begin(), 0.0F,
                                                     std::ranges::max, std::multiplies());
            total += weightNoise * std::pow(peak / weightLevels, 2) * reader.weightsPerPeak * inputVariance;
        }
    }
    return total;
}

} // namespace

ValueStatistics mappedStatistics(const ValueStatistics& before, const ChannelMap& map)
{
    ValueStatistics after{.count = before.count, .feeds = before.feeds, .channels = before.channels};
    ChannelStatistics& channels = after.channels;
    for (size_t channel = 0; channel < channels.size(); ++channel) {
        const float factor = map.factors[channel];
        const float shift = map.shifts.empty() ? 0 : map.shifts[channel];
        channels.low[channel] = channels.low[channel] * factor + shift;
        channels.high[channel] = channels.high[channel] * factor + shift;
        const double scaledSum = channels.sum[channel] * factor;
        channels.sum[channel] = scaledSum + shift * channels.count;
        channels.squares[channel] =
            channels.squares[channel] * factor * factor + shift * (scaledSum + channels.sum[channel]);
        after.extremes.include({channels.low[channel], channels.high[channel]});
    }
    return after;
}

ChannelMap chooseChannelFactors(const ChannelGroup& group, const GraphIndex& index, const Plan& plan,
                                const Statistics& statistics, RescalingOptions options)
{
    const NoiseModel model(group, index, plan, statistics);
    if (!model.isUsable())
        return {};

    // An added node takes time at every inference, so it must bring more.
    const double gainOfANode = options.putsFidelityFirst ? 1.25 : 2;
    double least = model.noise(std::vector<float>(group.factorCount, 1), options.weightNoise);
    ChannelMap chosen;
    if (auto [factors, noise] = model.best(options.weightNoise); noise * (group.needsMul ? gainOfANode : 1.1) < least) {
        chosen.factors = std::move(factors);
        least = noise;
    }
    if (!group.canShift)
        return chosen;

    const std::string& value = group.values.front().name;
    ChannelMap toZero{std::vector<float>(group.factorCount, 1)};
    std::ranges::transform(statistics.at(value).channels.low, std::back_inserter(toZero.shifts), std::negate());
    const Statistics shifted{{value, mappedStatistics(statistics.at(value), toZero)}};
    auto [factors, noise] = NoiseModel(group, index, plan, shifted).best(options.weightNoise);
    if (!(noise * gainOfANode < least))
        return chosen;
    std::ranges::transform(toZero.shifts, factors, toZero.shifts.begin(), std::multiplies());
    return {std::move(factors), std::move(toZero.shifts)};
}

} // namespace ql
