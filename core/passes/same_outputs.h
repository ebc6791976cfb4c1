#pragma once

#include "core/runtime/session.h"

#include <unordered_set>

namespace ql {

/// How far rounding alone may move a value.
struct RoundingTolerance {
    /// Root-mean-square error over that of the output.
    double error = 0;
    bool inAnyOrder = false;
};

class RoundingTolerances {
public:
    explicit RoundingTolerances(const Model& model);

    /// For a value of the main graph.
    RoundingTolerance of(const std::string& value) const { return {m_error, m_ranked.contains(value)}; }

private:
    double m_error;
    std::unordered_set<std::string> m_ranked;
};

/// Values that are not finite in `expected` do not count.
bool agreeWithin(const Tensor& expected, const Tensor& actual, const RoundingTolerance& tolerance);

bool drawsRandomNumbers(const Model& model);

/// Runs the graph as it is written. The runtime's own rewrites would copy the weights, and could hide a fault of ours.
Session plainSession(const Model& model, const RuntimeOptions& runtime, const std::vector<std::string>& probes = {});

} // namespace ql
