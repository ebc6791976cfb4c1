#include "ui/workbench/profile/profile_panel.h"

namespace ql {

ProfilePanel::ProfilePanel(Document&) {}

} // namespace ql
