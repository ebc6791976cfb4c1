#pragma once

#include "core/analysis/result.h"
#include "ui/report/report_table.h"

/// The figures on page one.
namespace ql {

QColor colourOfVerdict(Verdict verdict);

/// The main figure, the size and the speed.
void addHeadlineTiles(ReportPages& pages, const RunResult& result);

/// All but the main one, in two columns.
TableContent otherFigureTable(const RunResult& result);
/// Says which figures set near ties aside, and gives them without that. Empty where none does.
QString nearTieNote(const RunResult& result);
/// The gravest first.
TableContent checkTable(const Judgement& judgement);

/// What the figures mean, for someone who has not met them. The main figure comes first.
QStringList figureExplanations(const RunResult& result);

} // namespace ql
