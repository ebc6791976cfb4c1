#pragma once

#include <cstdint>
#include <optional>

namespace ql {

/// Hands freed memory back to the system. Otherwise what one stage's threads freed stays with their heaps, and
/// adds to the peak of the next stage.
void returnFreedMemory();

/// What the process holds in memory now, mapped files included. Absent where the system does not tell.
std::optional<std::int64_t> residentBytes();

} // namespace ql
