#include "core/ops/block_kernels.h"

#include "core/ops/block_weight.h"
#include "core/ops/operators.h"

#include <bit>

namespace ql {

std::optional<BlockKernel> blockKernelOf(const Node& node, DataType zeroPoints)
{
    if (node.op != "MatMulNBits" || !hasTrait(node, op::UnpacksWeights))
        return std::nullopt;
    if (isFloating(zeroPoints))
        return BlockKernel::SlowWithFloatZeroPoints;
    const int zeroPointInput = operatorOf(node).inputs.weightZeroPoint;
    if (!node.input(zeroPointInput + 1).empty())
        return node.input(zeroPointInput).empty() ? BlockKernel::SlowWithGroupIndex
                                                  : BlockKernel::WrongWithGroupsAndZeroPoints;
    if (node.integer("block_size", 0) > longestSoundBlock)
        return BlockKernel::WrongWithLongBlocks;
    const std::int64_t bits = node.integer("bits", 4);
    if (bits == 2)
        return BlockKernel::SlowAtTwoBits;
    if (node.integer("accuracy_level", 0) == 4)
        return BlockKernel::Integer;
    return bits == 8 ? BlockKernel::SlowAtEightBits : BlockKernel::Float;
}

bool fusesWithLongBlocks(const Node& node, const GraphIndex& index)
{
    const bool readsItAlone = hasTrait(node, op::MultipliesBatches) && index.soleReader(weightOf(node))
                           && hasTrait(index.producer(weightOf(node)), op::Dequantizes);
    const std::optional<BlockWeight> weight = readsItAlone ? blockWeightOf(node, index) : std::nullopt;
    return weight && weight->shape.size() == 2 && weight->axis == 0 && weight->format.type == DataType::Int4
        && weight->format.size > longestSoundBlock && std::has_single_bit(static_cast<unsigned>(weight->format.size));
}

} // namespace ql
