#include "ui/workbench/diff/diff_panel.h"

namespace ql {

DiffPanel::DiffPanel(Document&) {}

} // namespace ql
