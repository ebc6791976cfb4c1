#include "core/base/user_folder.h"

#include "core/base/text.h"

#include <QDir>
#include <QStandardPaths>

namespace ql {

QString userDataFolder()
{
    const QString chosen = qEnvironmentVariable("QUANTLENS_DATA_DIR");
    if (!chosen.isEmpty())
        return QDir(chosen).absolutePath();
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/quantlens"_L1;
}

void makePrivateFolder(const QString& path)
{
    if (QDir().mkpath(path))
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

} // namespace ql
