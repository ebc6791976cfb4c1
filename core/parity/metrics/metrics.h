#pragma once

#include "core/parity/figure_arguments.h"
#include "core/parity/metric.h"

/// The entries of allMetrics().
namespace ql {

Metric agreementMetric();
Metric sqnrMetric();
Metric largestErrorMetric();
Metric meanErrorMetric();
Metric accuracyDropMetric();

/// For a limit on the share of decisions that differ. Absent where no output has classes.
std::optional<double> disagreementShortfallDb(const Parity& parity, double allowed, SearchMargin margin);

} // namespace ql
