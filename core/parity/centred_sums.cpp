#include "core/parity/centred_sums.h"

namespace ql {

void CentredSums::Channel::merge(const Channel& later)
{
    if (later.count == 0)
        return;
    // Chan's update, which keeps the digits that a large offset would take from plain sums of squares.
    const double step = later.mean - mean;
    const double share = later.count / (count + later.count);
    squares += later.squares + step * step * count * share;
    mean += step * share;
    count += later.count;
    noise += later.noise;
}

void CentredSums::add(std::span<const float> reference, std::span<const float> other, AxisSplit split)
{
    // Each fold holds sums for every channel.
    constexpr size_t mostChannels = 16384;
    if (reference.empty())
        return;
    if (split.length > mostChannels)
        split = {.inner = reference.size()};
    CentredSums sample;
    sample.m_channels.resize(split.length);
    for (size_t first = 0; first < reference.size(); first += split.inner) {
        const double origin = std::isfinite(reference[first]) ? reference[first] : 0;
        Channel run;
        for (size_t at = first; at < first + split.inner; ++at) {
            if (const double error = static_cast<double>(other[at]) - reference[at]; std::isfinite(error)) {
                const double value = reference[at] - origin;
                run = {run.count + 1, run.mean + value, run.squares + value * value, run.noise + error * error};
            }
        }
        const double mean = run.mean / std::max(run.count, 1.0);
        sample.m_channels[first / split.inner % split.length].merge(
            {run.count, origin + mean, std::max(run.squares - mean * run.mean, 0.0), run.noise});
    }
    merge(sample);
}

void CentredSums::joinChannels()
{
    for (size_t at = 1; at < m_channels.size(); ++at)
        m_channels[0].merge(m_channels[at]);
    m_channels.resize(1);
}

void CentredSums::merge(const CentredSums& later)
{
    if (m_channels.empty())
        m_channels.resize(later.m_channels.size());
    if (!later.m_channels.empty() && m_channels.size() != later.m_channels.size())
        joinChannels();
    for (size_t at = 0; at < later.m_channels.size(); ++at)
        m_channels[at % m_channels.size()].merge(later.m_channels[at]);
}

double CentredSums::deviation(size_t channel) const
{
    const Channel& sums = m_channels[channel];
    const double deviation = std::sqrt(sums.squares / std::max(sums.count, 1.0));
    // Less than this is the rounding of float32 itself.
    constexpr double resolution = 1e-6;
    return deviation > resolution * std::abs(sums.mean) ? deviation : 0;
}

std::vector<CentredSums::Group> CentredSums::groups(bool eachAlone) const
{
    constexpr double likeRanges = 4;
    // Among many channels a few are nearly dead, and their error is large only beside their own variation.
    const size_t fewest = eachAlone ? 1 : 1 + m_channels.size() / 20;
    Group order(m_channels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t channel) { return deviation(channel); });
    const auto varying = std::ranges::find_if(order, [&](size_t channel) { return deviation(channel) > 0; });

    std::vector<Group> groups;
    for (auto first = varying; first != order.end();) {
        auto end = first + std::min<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(fewest), order.end() - first);
        const double widest = likeRanges * deviation(*(end - 1));
        while (!eachAlone && end != order.end() && deviation(*end) <= widest)
            ++end;
        groups.emplace_back(groups.empty() ? order.begin() : first, end);
        first = end;
    }
    return groups;
}

double CentredSums::sqnrDbOf(const Group& group) const
{
    double signal = 0;
    double noise = 0;
    for (const size_t channel : group) {
        if (channel < m_channels.size()) {
            signal += m_channels[channel].squares;
            noise += m_channels[channel].noise;
        }
    }
    return sqnrDb(signal, noise);
}

std::optional<Figure> centredSqnrFigure(const char* metric, const Folds<CentredSums>& sums, bool eachAlone)
{
    const CentredSums total = sums.total();
    const std::vector<CentredSums::Group> groups = total.groups(eachAlone);
    if (groups.empty())
        return std::nullopt;
    const CentredSums::Group& worst =
        *std::ranges::min_element(groups, {}, std::bind_front(&CentredSums::sqnrDbOf, &total));
    return sums.estimate(metric, {-exactSqnrDb, exactSqnrDb},
                         [&](const CentredSums& some) { return some.sqnrDbOf(worst); });
}

} // namespace ql
