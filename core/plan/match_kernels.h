#pragma once

#include "core/backend/matcher.h"

namespace ql {

/// The nodes of a match that the target runs as one.
struct MatchKernel {
    /// In graph order. Empty where there is no such kernel.
    std::vector<const Node*> nodes;
    Precision precision = Precision::Float;

    bool isInteger() const { return multipliesIntegers(precision); }
};

/// Without a plan, a pattern is taken to get its first format.
MatchKernel kernelOfMatch(const PatternMatch& match, const GraphIndex& index, const Backend& backend, const Plan* plan);

} // namespace ql
