#pragma once

#include <QString>

namespace ql {

/// QUANTLENS_DATA_DIR, or else the user's data folder. It may not exist yet.
QString userDataFolder();

/// Makes a folder that only this user can enter, with the folders above it. A failure shows on writing into it.
void makePrivateFolder(const QString& path);

} // namespace ql
