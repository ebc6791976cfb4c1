#pragma once

#include "core/analysis/result.h"
#include "core/parity/metric.h"
#include "ui/draw/theme.h"
#include "ui/results/figure_model.h"

/// Cells and columns that several tables share.
namespace ql {

FigureCell textCell(std::string_view name);
/// The short name, with the file's own in its tooltip.
FigureCell nodeNameCell(std::string_view shortName, std::string_view fullName);
FigureCell numberCell(double value);
FigureCell countCell(std::int64_t count);
/// With a bar that grows with the figure, in the colours of the graph.
FigureCell sqnrCell(double sqnrDb);

/// The limit that the task's main figure was held to. `result` has a parity.
std::optional<double> mainLimitOf(const RunResult& result);
/// A share gets as many digits as tell it from its limit.
QString scoreText(const Metric& metric, double value, std::optional<double> limit);

Tone verdictTone(Verdict verdict);
QIcon verdictIcon(Verdict verdict);

/// What SQNR means, for tooltips.
QString sqnrExplanation();

/// Appends cosine, maximum error and mean error.
void addErrorColumns(std::vector<FigureColumn>& columns, const std::function<ErrorFigures(size_t row)>& errorOf);

} // namespace ql
