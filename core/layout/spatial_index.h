#pragma once

#include <QRectF>

#include <vector>

namespace ql {

/// Finds the rectangles in an area in time that hardly depends on how many lie elsewhere (a packed R-tree).
class SpatialIndex {
public:
    SpatialIndex() = default;
    explicit SpatialIndex(const std::vector<QRectF>& boxes);

    /// The indices of the boxes that touch `area`, ascending. Where several lie together within `grain`, one stands
    /// for all, so that a view from far away costs no more than it has pixels.
    std::vector<int> find(const QRectF& area, double grain = 0) const;

private:
    /// The boxes in packing order, then the bounds of each run of them, and so on up to one.
    std::vector<std::vector<QRectF>> m_tiers;
    std::vector<int> m_indices;
};

} // namespace ql
