#pragma once

#include "core/calibrate/workload.h"
#include "core/model/graph_index.h"
#include "core/scheme/plan.h"
#include "core/search/kernel_sequence.h"

namespace ql {

struct PlanCost {
    /// One inference on one core.
    double seconds = 0;
    std::int64_t integerMacs = 0;
    /// The weights as stored.
    std::int64_t bytes = 0;
};

/// Estimates what a plan costs in ONNX Runtime on a CPU, from its sizes and the rates of the kernels. It never reads
/// the clock, so the same rates give the same choices.
class CostModel {
public:
    /// The first two must outlive it.
    CostModel(const Model& model, const Workload& workload, const KernelRates& rates = {});

    PlanCost of(const Plan& plan) const;
    /// With nothing quantized.
    const PlanCost& ofFloat() const { return m_float; }
    std::int64_t totalMacs() const { return m_totalMacs; }

    /// How many float inferences fit in `seconds` at the reference rates, so on every machine alike. No fewer than
    /// `least`.
    size_t inferencesWithin(double seconds, size_t least) const;

private:
    double conversionNanoseconds(const Plan& plan) const;

    /// With the branches that the workload took in the place of their Ifs. Null where there are none.
    std::shared_ptr<const Model> m_flat;
    GraphIndex m_index;
    const Workload& m_workload;
    KernelRates m_rates;
    KernelSequence m_kernels;
    PlanCost m_float;
    std::int64_t m_totalMacs = 0;
};

} // namespace ql
