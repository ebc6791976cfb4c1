#pragma once

#include "ui/results/figure_model.h"
#include "ui/workbench/trial/answer_state.h"
#include <QPalette>

namespace ql {

/// A row for each of the answer's entries.
std::vector<FigureColumn> answerEntryColumns(const std::shared_ptr<const ShownAnswer>& shown, const QPalette& palette);
/// A row for each output.
std::vector<FigureColumn> answerOutputColumns(const std::shared_ptr<const ShownAnswer>& shown);

} // namespace ql
