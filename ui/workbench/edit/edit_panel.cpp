#include "ui/workbench/edit/edit_panel.h"

namespace ql {

EditPanel::EditPanel(Document&) {}

} // namespace ql
