#pragma once

#include "core/analysis/result.h"
#include "core/parity/output_figures.h"
#include "ui/draw/chart.h"

/// Charts of how a model does at its task, for the window and the report.
namespace ql {

/// The task's figure for the `most` worst classes, with the limit as a line. Empty where the task has no classes.
Chart classChart(const RunResult& result, const TaskEvidence& evidence, size_t most = 12);
/// fp32's scores against those of the other model.
Chart scoreChart(const RunResult& result, const TaskEvidence& evidence);

} // namespace ql
