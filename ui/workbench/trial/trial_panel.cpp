#include "ui/workbench/trial/trial_panel.h"

namespace ql {

TrialPanel::TrialPanel(Document&) {}

} // namespace ql
