#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/result.h"

namespace ql {

/// The result's notices and failed checks, and what the analysis shows to be their likely causes. Gravest first.
/// One-click remedies are offered only for a model that QuantLens made.
std::vector<Finding> deriveFindings(const RunResult& result, const Analysis& analysis);

} // namespace ql
