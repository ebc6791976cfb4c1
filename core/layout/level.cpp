#include "core/layout/level.h"

#include <algorithm>

namespace ql::layout {

Level::Level(std::vector<Block> allBlocks, std::vector<Link> allLinks)
    : blocks(std::move(allBlocks))
    , links(std::move(allLinks))
    , layers(blocks.empty() ? 0 : std::ranges::max(blocks, {}, &Block::bottom).bottom + 1)
    , starting(layers, blocks.size(), [this](size_t block) { return blocks[block].top; })
    , ending(layers, blocks.size(), [this](size_t block) { return blocks[block].bottom; })
    , arriving(layers, links.size(), [this](size_t link) { return blocks[links[link].to].top; })
{
}

RangeCounter::RangeCounter(size_t size)
    : m_sums(size + 1)
{
}

void RangeCounter::add(int position, int change)
{
    for (int index = position + 1; index < std::ssize(m_sums); index += index & -index)
        m_sums[index] += change;
}

int RangeCounter::below(int position) const
{
    int count = 0;
    for (int index = position; index > 0; index -= index & -index)
        count += m_sums[index];
    return count;
}

int RangeCounter::between(int one, int other) const
{
    return std::abs(one - other) < 2 ? 0 : below(std::max(one, other)) - below(std::min(one, other) + 1);
}

void forEachGap(const Level& level, const std::vector<int>& ranks,
                const std::function<void(std::span<const int>, const RangeCounter&)>& visit)
{
    RangeCounter passing(level.blocks.size());
    for (int layer = 0; layer + 1 < level.layers; ++layer) {
        for (const int block : level.starting[layer]) {
            if (level.blocks[block].bottom > layer)
                passing.add(ranks[block], 1);
        }
        for (const int block : level.ending[layer]) {
            if (level.blocks[block].top < layer)
                passing.add(ranks[block], -1);
        }
        visit(level.arriving[layer + 1], passing);
    }
}

} // namespace ql::layout
