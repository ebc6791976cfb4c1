#pragma once

#include "core/calibrate/workload.h"
#include "core/model/graph_index.h"
#include "core/scheme/plan.h"

namespace ql {

struct PlanCost {
    /// One inference on one core.
    double seconds = 0;
    std::int64_t integerMacs = 0;
    /// The weights as stored.
    std::int64_t bytes = 0;
};

/// Estimates what a plan costs in ONNX Runtime on a CPU from sizes alone. Timing the model would be closer, but a
/// run could then not be repeated. docs/benchmarks.md says how near it comes.
class CostModel {
public:
    /// Both must outlive it.
    CostModel(const Model& model, const Workload& workload);

    PlanCost of(const Plan& plan) const;
    /// With nothing quantized.
    const PlanCost& ofFloat() const { return m_float; }
    std::int64_t totalMacs() const { return m_totalMacs; }

    /// How many float inferences fit in `seconds`, and no fewer than `least`.
    size_t inferencesWithin(double seconds, size_t least) const;

private:
    struct NodeTimes {
        double asFloat = 0;
        double asInteger = 0;
        std::int64_t macs = 0;
    };
    NodeTimes timesOf(const Node& node) const;
    double conversionSeconds(const Plan& plan) const;

    GraphIndex m_index;
    const Workload& m_workload;
    std::unordered_map<NodeId, NodeTimes> m_nodes;
    PlanCost m_float;
    std::int64_t m_totalMacs = 0;
};

} // namespace ql
