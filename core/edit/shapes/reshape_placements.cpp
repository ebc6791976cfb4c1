// A Reshape keeps the order of the values. So each factor has a position, the product of all sizes before it, that is
// the same in the input and in the output.

#include "core/edit/shapes/reshape_placements.h"

#include <algorithm>
#include <numeric>

namespace ql {
namespace {

constexpr size_t mostPlacements = 8;

class FactorPlacer {
public:
    FactorPlacer(const Shape& output, std::optional<size_t> freeAxis)
        : m_output(output)
        , m_freeAxis(freeAxis)
        , m_starts(output.size() + 1, 1)
    {
        std::partial_sum(output.begin(), output.end(), m_starts.begin() + 1, std::multiplies());
    }

    /// `unitsBefore` counts the input's other axes of size 1 at the same position.
    std::vector<ReshapePlacement> place(const ReshapePlacement& placed, const SizeFactor& factor, std::int64_t position,
                                        size_t unitsBefore) const
    {
        std::vector<ReshapePlacement> ways;
        for (const size_t axis :
             factor.before == 1 ? axesAt(position, unitsBefore) : axesAcross(position, factor.before))
            add(ways, placed, factor, position, axis);
        const size_t boundary = std::ranges::find(m_starts, position) - m_starts.begin();
        for (size_t axis = 0;
             factor.before == 1 && boundary < m_starts.size() && !placed.move && axis < m_output.size(); ++axis) {
            if (m_output[axis] == 1 && m_starts[axis] != position)
                add(ways, {placed.axes, std::pair(axis < boundary ? boundary - 1 : boundary, axis)}, factor,
                    m_starts[axis], axis);
        }
        return ways;
    }

private:
    void putFreeAxisFirst(std::vector<size_t>& axes) const
    {
        std::ranges::stable_partition(axes, [&](size_t axis) { return axis == m_freeAxis; });
    }

    std::vector<size_t> axesAcross(std::int64_t position, std::int64_t size) const
    {
        std::vector<size_t> axes;
        for (size_t axis = 0; axis < m_output.size(); ++axis) {
            if (m_output[axis] > 1 && m_starts[axis] < position * size && position < m_starts[axis + 1])
                axes.push_back(axis);
        }
        putFreeAxisFirst(axes);
        return axes;
    }

    /// An axis of its own, or else a part of the axis after it or before it.
    std::vector<size_t> axesAt(std::int64_t position, size_t unitsBefore) const
    {
        std::vector<size_t> own;
        std::vector<size_t> shared;
        for (size_t axis = 0; axis < m_output.size(); ++axis) {
            if (m_starts[axis] <= position && position <= m_starts[axis + 1])
                (m_output[axis] == 1 ? own : shared).push_back(axis);
        }
        if (!own.empty())
            std::ranges::rotate(own, own.begin() + static_cast<std::ptrdiff_t>(std::min(unitsBefore, own.size() - 1)));
        // Weights multiply the last axis, so it is the least likely to grow.
        if (shared.size() == 2 && shared.back() + 1 < m_output.size())
            std::ranges::reverse(shared);
        putFreeAxisFirst(own);
        putFreeAxisFirst(shared);
        own.insert(own.end(), shared.begin(), shared.end());
        return own;
    }

    void add(std::vector<ReshapePlacement>& ways, ReshapePlacement placed, SizeFactor factor, std::int64_t position,
             size_t axis) const
    {
        const std::int64_t common = std::gcd(factor.before, factor.after);
        const std::int64_t divisor = factor.before / common;
        const std::int64_t multiplier = factor.after / common;
        ResizedAxis& target = placed.axes[axis];
        if (target.after % divisor != 0)
            return;
        target.after = target.after / divisor * multiplier;
        const bool liesWithin = m_starts[axis] <= position && position * factor.before <= m_starts[axis + 1];
        if (liesWithin)
            factor.outer = position / m_starts[axis];
        else if (target.before % divisor == 0)
            factor = {target.before, target.before / divisor * multiplier, 1, factor.source};
        target.factors.push_back(std::move(factor));
        ways.push_back(std::move(placed));
    }

    const Shape& m_output;
    std::optional<size_t> m_freeAxis;
    /// The position of each axis, and the end of the last.
    Shape m_starts;
};

} // namespace

std::vector<ReshapePlacement> reshapePlacements(const ResizedAxes& input, const Shape& output,
                                                std::optional<size_t> freeAxis)
{
    if (elementCount(output) == 0 || std::ranges::count(input, 0, &ResizedAxis::after) > 0)
        return {};
    const FactorPlacer placer(output, freeAxis);
    std::vector<ReshapePlacement> placements(1);
    for (const std::int64_t size : output)
        placements.front().axes.push_back({size, size});
    std::int64_t position = 1;
    size_t unitsBefore = 0;
    for (const ResizedAxis& axis : input) {
        for (const SizeFactor& factor : axis.factors) {
            std::vector<ReshapePlacement> extended;
            for (const ReshapePlacement& placed : placements)
                std::ranges::move(placer.place(placed, factor, position * factor.outer, unitsBefore),
                                  std::back_inserter(extended));
            extended.resize(std::min(extended.size(), mostPlacements));
            placements = std::move(extended);
        }
        position *= axis.before;
        unitsBefore = axis.before == 1 ? unitsBefore + 1 : 0;
    }
    return placements;
}

} // namespace ql
