#include "core/calibrate/ranges.h"

#include "core/base/lookup.h"
#include "core/ops/operators.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ql {
namespace {

constexpr int zeroBin = StreamingHistogram::zeroBin;

/// One side of a histogram, from zero outwards.
std::vector<double> sideOf(const StreamingHistogram& histogram, bool positive)
{
    const std::vector<std::uint64_t>& counts = histogram.counts();
    std::vector<double> side = positive ? std::vector<double>(counts.begin() + zeroBin, counts.end())
                                        : std::vector<double>(counts.rbegin() + zeroBin, counts.rend());
    while (!side.empty() && side.back() == 0)
        side.pop_back();
    return side;
}

Range rangeOfBins(const ValueStatistics& statistics, size_t below, size_t above)
{
    const double width = statistics.histogram.binWidth();
    const Range whole = statistics.range();
    return {std::max(whole.low, -width * static_cast<double>(below)),
            std::min(whole.high, width * static_cast<double>(above))};
}

/// For each number of bins kept, the squared error of clipping the rest, in squared bin widths.
std::vector<double> clippingErrors(const std::vector<double>& side)
{
    std::vector<double> errors(side.size() + 1);
    double count = 0;
    double distance = 0;
    for (size_t kept = side.size(); kept-- > 0;) {
        errors[kept] = errors[kept + 1] + 2 * distance + count + side[kept] / 3;
        distance += count + side[kept] / 2;
        count += side[kept];
    }
    return errors;
}

/// Compares the first `kept` bins, with the clipped rest added to the last, with their spread over `levels`.
double divergence(const std::vector<double>& side, size_t kept, size_t levels)
{
    const double inside = std::accumulate(side.begin(), side.begin() + static_cast<std::ptrdiff_t>(kept), 0.0);
    const double total = std::accumulate(side.begin(), side.end(), 0.0);
    constexpr double emptyBin = 1e-4;
    double sum = 0;
    for (size_t level = 0; level < levels; ++level) {
        const auto bins =
            std::span(side).subspan(level * kept / levels, (level + 1) * kept / levels - level * kept / levels);
        const auto used = std::ranges::count_if(bins, [](double count) { return count > 0; });
        const double spread =
            used == 0 ? emptyBin : std::accumulate(bins.begin(), bins.end(), 0.0) / static_cast<double>(used);
        for (const double& count : bins) {
            const double real = count + (&count == &side[kept - 1] ? total - inside : 0);
            if (real > 0)
                sum += real / total * std::log((real / total) / (spread / std::max(inside, emptyBin)));
        }
    }
    return sum;
}

size_t leastDivergentBins(const std::vector<double>& side, size_t levels)
{
    constexpr size_t stride = 8;
    size_t best = side.size();
    if (side.size() <= levels)
        return best;
    double least = divergence(side, best, levels);
    for (size_t kept = side.size(); kept >= levels + stride;) {
        kept -= stride;
        if (const double found = divergence(side, kept, levels); found < least) {
            least = found;
            best = kept;
        }
    }
    return best;
}

Range calibratedRange(const ActivationPlan& plan, const ValueStatistics& statistics, const RangePolicy& policy)
{
    if (statistics.histogram.isEmpty() || statistics.count == 0)
        return statistics.range();
    if (!plan.method)
        return policy.clippingWeight ? leastErrorRange(statistics, plan.spec, *policy.clippingWeight)
                                     : statistics.range();
    switch (*plan.method) {
    case CalibrationMethod::Percentile:
        return percentileRange(statistics, plan.percentile.value_or(defaultPercentile));
    case CalibrationMethod::Entropy:
        return entropyRange(statistics, plan.spec);
    case CalibrationMethod::Mse:
        return leastErrorRange(statistics, plan.spec, 1);
    case CalibrationMethod::MinMax:
        break;
    }
    return statistics.range();
}

/// The values that share one scale.
struct ScaleGroup {
    std::optional<Range> calibrated;
    std::optional<Range> manual;
    Range bounds{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    bool hasHalfScale = false;
    /// No member's range was asked for or settled.
    bool mayGrow = true;
};

void widenTo(std::optional<Range>& range, Range other)
{
    range = range ? Range{std::min(range->low, other.low), std::max(range->high, other.high)} : other;
}

/// Rounded down, so that the range stays within its bounds.
float halfAtMost(float scale)
{
    constexpr int digits = 11;
    constexpr int smallestExponent = -24;
    const float step = std::ldexp(1.0F, std::max(std::ilogb(scale) + 1 - digits, smallestExponent));
    return std::max(std::floor(scale / step), 1.0F) * step;
}

Affine groupAffine(const ScaleGroup& group, const QuantSpec& spec)
{
    Range range = group.manual.value_or(group.calibrated.value_or(Range()));
    // With 16 bits, a value that calibration did not see does more harm than a coarser step.
    constexpr double headroom = 1.5;
    if (group.mayGrow && bitsPerElement(spec.type) == 16)
        range = {range.low * headroom, range.high * headroom};
    // A value that was always zero gets an everyday scale, since the next layer's bias is stored in multiples of it.
    if (range.low >= 0 && range.high <= 0)
        range.high = 1;
    range = {std::max(range.low, group.bounds.low), std::min(range.high, group.bounds.high)};
    Affine affine = affineFor(range, spec);

    // Rounding the zero point can push one end past a bound, which would keep the runtime from fusing the Clip.
    const Range reach = representableRange(affine, spec);
    const double overshoot =
        std::max(reach.high > group.bounds.high && group.bounds.high > 0 ? reach.high / group.bounds.high : 1.0,
                 reach.low < group.bounds.low && group.bounds.low < 0 ? reach.low / group.bounds.low : 1.0);
    if (overshoot > 1 && !spec.exactScale && affine.scale / overshoot > spec.smallestScale)
        affine.scale = std::nextafter(static_cast<float>(affine.scale / overshoot), 0.0F);
    if (group.hasHalfScale)
        affine.scale = halfAtMost(affine.scale);
    return affine;
}

void addToGroup(const std::string& value, const ActivationPlan& activation, const Statistics& statistics,
                const RangePolicy& policy, ScaleGroup& group)
{
    const Range* settled = findIn(policy.settled, value);
    if (activation.manualRange)
        widenTo(group.manual, *activation.manualRange);
    if (settled)
        widenTo(group.calibrated, *settled);
    else if (const auto found = statistics.find(value); activation.observed && found != statistics.end())
        widenTo(group.calibrated, calibratedRange(activation, found->second, policy));
    if (activation.bounds)
        group.bounds = {std::max(group.bounds.low, activation.bounds->low),
                        std::min(group.bounds.high, activation.bounds->high)};
    group.hasHalfScale |= activation.hasHalfScale;
    group.mayGrow &= !activation.manualRange && !activation.method && !settled;
}

} // namespace

Range percentileRange(const ValueStatistics& statistics, double percentile)
{
    const double allowed = static_cast<double>(statistics.count) * (100 - percentile) / 100;
    const auto binsKept = [&](bool positive) {
        const std::vector<double> side = sideOf(statistics.histogram, positive);
        size_t kept = side.size();
        for (double cut = 0; kept > 1 && cut + side[kept - 1] <= allowed; --kept)
            cut += side[kept - 1];
        return kept;
    };
    return rangeOfBins(statistics, binsKept(false), binsKept(true));
}

Range entropyRange(const ValueStatistics& statistics, const QuantSpec& spec)
{
    const std::vector<double> below = sideOf(statistics.histogram, false);
    const std::vector<double> above = sideOf(statistics.histogram, true);
    const bool twoSided = spec.symmetric || (!below.empty() && !above.empty());
    const size_t levels = std::max((spec.range.high - spec.range.low + 1) / (twoSided ? 2 : 1), 1);
    return rangeOfBins(statistics, leastDivergentBins(below, levels), leastDivergentBins(above, levels));
}

Range leastErrorRange(const ValueStatistics& statistics, const QuantSpec& spec, double clippingWeight)
{
    const std::vector<double> belowErrors = clippingErrors(sideOf(statistics.histogram, false));
    const std::vector<double> aboveErrors = clippingErrors(sideOf(statistics.histogram, true));
    const auto rounded = static_cast<double>(statistics.count - statistics.histogram.zeros());
    const double steps = std::max(spec.range.high - spec.range.low, 1);
    const auto error = [&](size_t below, size_t above) {
        const double step = static_cast<double>(spec.symmetric ? 2 * std::max(below, above) : below + above) / steps;
        return rounded * step * step / 12 + clippingWeight * (belowErrors[below] + aboveErrors[above]);
    };

    // The error is convex, so moving one end or both inwards while that helps finds its least.
    size_t below = belowErrors.size() - 1;
    size_t above = aboveErrors.size() - 1;
    for (;;) {
        const size_t lessBelow = below > 1 ? below - 1 : below;
        const size_t lessAbove = above > 1 ? above - 1 : above;
        const auto best =
            std::ranges::min({std::pair(below, above), {lessBelow, above}, {below, lessAbove}, {lessBelow, lessAbove}},
                             {}, [&](auto ends) { return error(ends.first, ends.second); });
        if (best == std::pair(below, above))
            return rangeOfBins(statistics, below, above);
        std::tie(below, above) = best;
    }
}

std::map<std::string, Affine> chooseActivations(const Plan& plan, const Statistics& statistics,
                                                const RangePolicy& policy)
{
    std::map<std::string, ScaleGroup> groups;
    for (const auto& [value, activation] : plan.activations)
        addToGroup(value, activation, statistics, policy, groups[activation.owner]);

    std::map<std::string, Affine> affines;
    for (const auto& [value, activation] : plan.activations)
        affines[value] = groupAffine(groups[activation.owner], plan.activations.at(activation.owner).spec);
    return affines;
}

std::map<std::string, Affine> chooseNarrowActivations(const Plan& plan, const Statistics& statistics,
                                                      const RangePolicy& policy)
{
    std::unordered_set<std::string_view> narrowed;
    for (const Unit& unit : plan.units) {
        narrowed.insert(unit.narrowInput);
        if (unit.precision == Precision::Int8) {
            narrowed.insert(unit.inputs.begin(), unit.inputs.end());
            narrowed.insert(unit.outputs.begin(), unit.outputs.end());
        }
    }
    std::map<std::string, Affine> affines;
    for (auto [value, activation] : plan.activations) {
        if (bitsPerElement(activation.spec.type) != 16 || !narrowed.contains(value))
            continue;
        const DataType type = activation.spec.type == DataType::Int16 ? DataType::Int8 : DataType::UInt8;
        activation.spec = {type, wholeRangeOf(type), activation.spec.symmetric, activation.spec.smallestScale};
        activation.observed = true;
        activation.hasHalfScale = false;
        ScaleGroup alone;
        addToGroup(value, activation, statistics, policy, alone);
        affines[value] = groupAffine(alone, activation.spec);
    }
    return affines;
}

} // namespace ql
