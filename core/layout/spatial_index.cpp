#include "core/layout/spatial_index.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ql {
namespace {

constexpr size_t runLength = 4;

// QRectF's own operations ignore rectangles without area, such as that of a straight edge.
QRectF enclosing(const QRectF& one, const QRectF& other)
{
    return {QPointF(std::min(one.left(), other.left()), std::min(one.top(), other.top())),
            QPointF(std::max(one.right(), other.right()), std::max(one.bottom(), other.bottom()))};
}

bool touches(const QRectF& one, const QRectF& other)
{
    return one.left() <= other.right() && other.left() <= one.right() && one.top() <= other.bottom()
        && other.top() <= one.bottom();
}

double longerSide(const QRectF& box)
{
    return std::max(box.width(), box.height());
}

/// The place on a Z-order curve, along which neighbours stay close.
std::uint64_t zOrder(const QPointF& point)
{
    const auto x = static_cast<std::uint64_t>(point.x());
    const auto y = static_cast<std::uint64_t>(point.y());
    std::uint64_t place = 0;
    for (unsigned bit = 0; bit < 32; ++bit)
        place |= (x >> bit & 1U) << (2 * bit) | (y >> bit & 1U) << (2 * bit + 1);
    return place;
}

} // namespace

SpatialIndex::SpatialIndex(const std::vector<QRectF>& boxes)
{
    if (boxes.empty())
        return;
    // Long boxes are packed apart from short ones, whose runs they would blow up.
    const QPointF origin = std::accumulate(boxes.begin(), boxes.end(), boxes.front(), enclosing).topLeft();
    std::vector<std::tuple<int, std::uint64_t, int>> keys;
    keys.reserve(boxes.size());
    for (int index = 0; const QRectF& box : boxes)
        keys.emplace_back(std::ilogb(std::max(longerSide(box), 64.0)) / 3, zOrder(box.center() - origin), index++);
    std::ranges::sort(keys);

    m_tiers.emplace_back();
    for (const auto& [size, place, index] : keys) {
        m_indices.push_back(index);
        m_tiers.back().push_back(boxes[index]);
    }
    while (m_tiers.back().size() > 1) {
        std::vector<QRectF> runs;
        for (size_t index = 0; const QRectF& box : m_tiers.back()) {
            if (index++ % runLength == 0)
                runs.push_back(box);
            runs.back() = enclosing(runs.back(), box);
        }
        m_tiers.push_back(std::move(runs));
    }
}

std::vector<int> SpatialIndex::find(const QRectF& area, double grain) const
{
    std::vector<int> found;
    std::vector<std::pair<size_t, size_t>> pending;
    if (!m_tiers.empty())
        pending.emplace_back(m_tiers.size() - 1, 0);
    while (!pending.empty()) {
        auto [tier, place] = pending.back();
        pending.pop_back();
        const QRectF& box = m_tiers[tier][place];
        if (!touches(box, area))
            continue;
        if (tier == 0 || longerSide(box) < grain) {
            for (; tier > 0; --tier)
                place *= runLength;
            found.push_back(m_indices[place]);
            continue;
        }
        const size_t end = std::min((place + 1) * runLength, m_tiers[tier - 1].size());
        for (size_t child = place * runLength; child < end; ++child)
            pending.emplace_back(tier - 1, child);
    }
    std::ranges::sort(found);
    return found;
}

} // namespace ql
