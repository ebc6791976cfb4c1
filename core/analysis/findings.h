#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/result.h"

namespace ql {

/// The result's notices and failed checks, and what the analysis shows to be their likely causes. Gravest first.
/// One-click remedies are offered only for a model that QuantLens made, and only those that the
/// backend's target can run and gains by.
std::vector<Finding> deriveFindings(const RunResult& result, const Analysis& analysis,
                                    const Backend* backend = nullptr);

} // namespace ql
