#pragma once

#include "core/data/samples.h"
#include "core/parity/metric.h"

namespace ql {

class GraphIndex;

/// One for each output of the float model, from its structure and from `outputs`, its answer to any one feed.
/// Throws Error where `chosen` names an output or an axis that does not exist.
std::vector<OutputRole> findOutputRoles(const Model& model, const std::vector<Tensor>& outputs,
                                        const ClassAxes& chosen = {});

/// The axis of `value`'s channels, judged from its shape and from the node that makes it.
std::optional<int> findChannelAxis(const GraphIndex& index, const std::string& value, const Shape& shape);

/// Hands two models' outputs to every metric, sample by sample. Filler rows and padded tokens do not count.
///
///     OutputComparison total(roles);
///     mapInOrder(samples.feedCount(), threads, progress,
///                [&](size_t index) { OutputComparison one(roles); one.add(…); return one; },
///                [&](size_t, const OutputComparison& one) { total.merge(one); });
///     judgeParity(total.parity(), thresholds);
class OutputComparison {
public:
    explicit OutputComparison(std::vector<OutputRole> roles, const std::vector<Metric>& metrics = allMetrics());

    /// Both begin with one tensor for each role. `samples`, where given, supplies the labels.
    void add(const std::vector<Tensor>& reference, const std::vector<Tensor>& other, const Feed& feed,
             const Samples* samples = nullptr);
    void merge(const OutputComparison& later);

    Comparison result() const;
    Parity parity() const { return result().parity; }

private:
    std::vector<OutputRole> m_roles;
    /// Of the first feed.
    std::vector<Shape> m_shapes;
    std::int64_t m_samples = 0;
    std::vector<std::unique_ptr<MetricTally>> m_tallies;
};

} // namespace ql
