#pragma once

#include "core/base/progress.h"
#include "core/layout/layering.h"

namespace ql::layout {

/// A rigid upright strip over one or more layers: a node, a finished cluster, or the lane of one value's long edges.
/// Since a lane is one block however many layers it passes, the work does not grow with the length of edges.
struct Block {
    int top = 0;
    int bottom = 0;
    /// The room that it needs on each side of its axis.
    double left = 0;
    double right = 0;
    /// Where either side is as good.
    bool prefersLeft = false;
};

/// The part of an edge that lies between two neighbouring layers. It ends at the top of `to`.
struct Link {
    int from = 0;
    int to = 0;
    /// From the axes of the two blocks.
    double fromOffset = 0;
    double toOffset = 0;
    double priority = 0;
};

/// The inside of one cluster, or all that is in none.
struct Level {
    Level(std::vector<Block> allBlocks, std::vector<Link> allLinks);

    std::vector<Block> blocks;
    std::vector<Link> links;
    int layers = 0;
    /// Blocks by their top and by their bottom layer, and links by the layer that they end in.
    Buckets starting;
    Buckets ending;
    Buckets arriving;
};

/// Counts marked positions in a range (a Fenwick tree).
class RangeCounter {
public:
    explicit RangeCounter(size_t size);
    void add(int position, int change);
    int below(int position) const;
    /// Excludes both ends, which may come in either order.
    int between(int one, int other) const;

private:
    std::vector<int> m_sums;
};

/// Calls `visit(links, passing)` for each gap between layers, where `passing` marks the ranks of the blocks that
/// span it.
void forEachGap(const Level& level, const std::vector<int>& ranks,
                const std::function<void(std::span<const int>, const RangeCounter&)>& visit);

/// Each block's place in one left-to-right order with few crossings. Ties keep the order of Level::blocks.
std::vector<int> orderBlocks(const Level& level, const Progress& progress);

/// The position of each block's axis, such that blocks keep their order and links of high priority are straight.
std::vector<double> placeBlocks(const Level& level, const std::vector<int>& ranks, const Progress& progress);

} // namespace ql::layout
