#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/result.h"

#include <set>

namespace ql {

/// `readBack` is the share that the target's own runtime gave. Without it, the planned one counts, in which
/// `blockProducts` are integer kernels too.
IntegerShareLimit integerShareAgainst(double limit, std::optional<double> readBack,
                                      const std::vector<NodeOutcome>& nodes,
                                      const std::set<NodeId>& blockProducts = {});

inline constexpr const char* integerShareCheckKind = "integer_share";
ParityCheck integerShareCheck(const IntegerShareLimit& held);

} // namespace ql
