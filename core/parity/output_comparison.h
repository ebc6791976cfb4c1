#pragma once

#include "core/data/samples.h"
#include "core/parity/metric.h"

namespace ql {

/// Hands two models' outputs to every metric, sample by sample. Filler rows and padded tokens do not count.
/// compareAnswers() runs it over many feeds.
class OutputComparison {
public:
    explicit OutputComparison(std::shared_ptr<const TaskSetup> setup,
                              const std::vector<Metric>& metrics = allMetrics());

    /// Both begin with one tensor for each role. `samples`, where given, supplies the labels.
    void add(const std::vector<Tensor>& reference, const std::vector<Tensor>& other, const Feed& feed,
             const Samples* samples = nullptr);
    void merge(const OutputComparison& later);

    Comparison result() const;
    Parity parity() const { return result().parity; }

private:
    std::shared_ptr<const TaskSetup> m_setup;
    /// Of the first feed.
    std::vector<Shape> m_shapes;
    std::int64_t m_samples = 0;
    std::vector<std::unique_ptr<MetricTally>> m_tallies;
};

} // namespace ql
