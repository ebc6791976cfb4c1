#pragma once

#include "core/model/graph_index.h"

namespace ql {

/// How ONNX Runtime's CPU kernels run a MatMulNBits.
enum class BlockKernel : std::uint8_t {
    /// Accuracy level 4: it rounds its input to int8, block by block, and multiplies integers.
    Integer,
    Float,
    // With these four the whole weight is turned into floats in every run.
    SlowAtEightBits,
    SlowAtTwoBits,
    SlowWithFloatZeroPoints,
    SlowWithGroupIndex,
    // With these two it loads and runs, and computes something else.
    WrongWithLongBlocks,
    WrongWithGroupsAndZeroPoints,
};

inline constexpr int longestSoundBlock = 256;

/// Absent for any other operator. `zeroPoints` is the type of that input, if it has one.
std::optional<BlockKernel> blockKernelOf(const Node& node, DataType zeroPoints);
/// Whether the runtime makes a MatMulNBits of this product and the DequantizeLinear before it, with blocks too long.
bool fusesWithLongBlocks(const Node& node, const GraphIndex& index);

} // namespace ql
