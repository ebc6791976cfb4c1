#pragma once

#include <QString>

namespace ql {

/// QUANTLENS_DATA_DIR, or else the user's data folder. It may not exist yet.
QString userDataFolder();

} // namespace ql
