#pragma once

#include "core/parity/parity.h"
#include "ui/draw/theme.h"
#include "ui/results/figure_model.h"

/// Cells and columns that several tables share.
namespace ql {

FigureCell textCell(std::string_view name);
FigureCell numberCell(double value);
FigureCell countCell(std::int64_t count);
/// With a bar that grows with the error, in the colours of the graph.
FigureCell sqnrCell(double sqnrDb);

Tone verdictTone(Verdict verdict);
QIcon verdictIcon(Verdict verdict);

/// What SQNR means, for tooltips.
QString sqnrExplanation();

/// Appends cosine, maximum error and mean error.
void addErrorColumns(std::vector<FigureColumn>& columns, const std::function<ErrorFigures(size_t row)>& errorOf);

} // namespace ql
