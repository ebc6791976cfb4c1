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
    // Each fold holds sums for every cell.
    constexpr size_t mostCells = 16384;
    if (reference.empty())
        return;
    CentredSums sample;
    if (reference.size() <= mostCells) {
        sample.m_split = split;
        split = {.length = reference.size()};
    } else {
        split = split.length > mostCells ? AxisSplit{.inner = reference.size()} : split;
        sample.m_split = {.length = split.length};
    }
    sample.m_cells.resize(split.length);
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
        sample.m_cells[channelAt(split, first)].merge(
            {run.count, origin + mean, std::max(run.squares - mean * run.mean, 0.0), run.noise});
    }
    merge(sample);
}

void CentredSums::join(bool whole)
{
    std::vector<Channel> joined(whole ? 1 : m_split.length);
    for (size_t cell = 0; cell < m_cells.size(); ++cell)
        joined[whole ? 0 : channelOf(cell)].merge(m_cells[cell]);
    m_cells = std::move(joined);
    m_split = {.length = m_cells.size()};
}

void CentredSums::merge(const CentredSums& later)
{
    if (m_cells.empty() || later.m_cells.empty()) {
        if (m_cells.empty())
            *this = later;
        return;
    }
    const bool alike = m_cells.size() == later.m_cells.size() && m_split.length == later.m_split.length
                    && m_split.inner == later.m_split.inner;
    if (!alike)
        join(m_split.length != later.m_split.length);
    for (size_t cell = 0; cell < later.m_cells.size(); ++cell)
        m_cells[alike ? cell : later.channelOf(cell) % m_cells.size()].merge(later.m_cells[cell]);
}

CentredSums CentredSums::byChannel() const
{
    CentredSums channels = *this;
    if (m_cells.empty())
        return channels;
    channels.join(false);
    for (Channel& channel : channels.m_cells)
        channel.squares = 0;
    for (size_t cell = 0; cell < m_cells.size(); ++cell)
        channels.m_cells[channelOf(cell)].squares += m_cells[cell].squares;
    return channels;
}

double CentredSums::deviation(size_t channel) const
{
    const Channel& sums = m_cells[channel];
    const double deviation = std::sqrt(sums.squares / std::max(sums.count, 1.0));
    // Less than this is the rounding of float32 itself.
    constexpr double resolution = 1e-6;
    return deviation > resolution * std::abs(sums.mean) ? deviation : 0;
}

std::vector<CentredSums::Group> CentredSums::groups(bool eachAlone) const
{
    constexpr double likeRanges = 4;
    // Among many channels a few are nearly dead, and their error is large only beside their own variation.
    const size_t fewest = eachAlone ? 1 : 1 + m_cells.size() / 20;
    Group order(m_cells.size());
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
        if (channel < m_cells.size()) {
            signal += m_cells[channel].squares;
            noise += m_cells[channel].noise;
        }
    }
    return sqnrDb(signal, noise);
}

std::optional<Figure> centredSqnrFigure(const char* metric, const Folds<CentredSums>& sums, bool eachAlone)
{
    const CentredSums total = sums.total().byChannel();
    const std::vector<CentredSums::Group> groups = total.groups(eachAlone);
    if (groups.empty())
        return std::nullopt;
    const CentredSums::Group& worst =
        *std::ranges::min_element(groups, {}, std::bind_front(&CentredSums::sqnrDbOf, &total));
    return sums.estimate(metric, {-exactSqnrDb, exactSqnrDb},
                         [&](const CentredSums& some) { return some.byChannel().sqnrDbOf(worst); });
}

} // namespace ql
