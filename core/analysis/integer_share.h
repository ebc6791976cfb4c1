#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/result.h"

namespace ql {

/// `readBack` is the share that the target's own runtime gave. Without it, the planned one counts.
IntegerShareLimit integerShareAgainst(double limit, std::optional<double> readBack,
                                      const std::vector<NodeOutcome>& nodes);

inline constexpr const char* integerShareCheckKind = "integer_share";
ParityCheck integerShareCheck(const IntegerShareLimit& held);

} // namespace ql
