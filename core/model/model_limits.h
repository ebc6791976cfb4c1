#pragma once

#include <cstdint>

namespace ql {

/// Nodes in one file, subgraphs and functions included, and again after functions are inlined.
inline constexpr std::int64_t maxModelNodes = 1'000'000;
/// Graphs inside graphs, and functions that call functions.
inline constexpr int maxGraphNesting = 30;
inline constexpr int maxTensorRank = 32;
inline constexpr std::int64_t maxTensorBytes = std::int64_t{64} << 30;
/// What the sparse tensors of one model may take in all, once they are filled out.
inline constexpr std::int64_t maxSparseBytes = std::int64_t{1} << 30;
/// Protocol Buffers' own limit. Larger models keep their weights in other files.
inline constexpr std::int64_t maxModelFileBytes = 0x7fff'ffff;

} // namespace ql
