#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace ql {

/// Stands for whatever was mixed into it. It only proposes matches: what is reported is compared in full.
using DiffHash = std::uint64_t;

/// The order counts. Never 0, which is kept for "has none".
constexpr DiffHash mixHash(DiffHash hash, DiffHash more)
{
    DiffHash mixed = (hash ^ (hash >> 29)) * 0x9E3779B97F4A7C15 + more + 1;
    mixed = (mixed ^ (mixed >> 32)) * 0xD6E8FEB86659FD93;
    return (mixed ^ (mixed >> 31)) | 1;
}

inline DiffHash hashOfText(std::string_view text)
{
    return std::hash<std::string_view>()(text);
}

} // namespace ql
