#pragma once

#include <cstdint>

/// What is refused before anything is allocated. docs/preparing-data.md lists them.
namespace ql::data_limits {

inline constexpr std::int64_t picturePixels = 250'000'000;
inline constexpr int preparedSide = 16'384;
inline constexpr std::int64_t sampleBytes = std::int64_t{4} << 30;
inline constexpr std::int64_t samples = 10'000'000;
inline constexpr std::int64_t unpackedArchiveBytes = std::int64_t{64} << 30;
inline constexpr std::int64_t recordedStateBytes = std::int64_t{16} << 30;
inline constexpr std::int64_t archiveEntries = 1'000;
inline constexpr std::int64_t folderEntries = 2'000'000;

} // namespace ql::data_limits
