#include "core/base/paths.h"

#include <QDir>

namespace ql {

QString physicalPath(const QString& path)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (info.exists() || info.path() == info.filePath())
        return info.canonicalFilePath();
    return QDir(physicalPath(info.path())).filePath(info.fileName());
}

bool isSpelledWithin(const QString& path, const QString& folder)
{
    return !folder.isEmpty() && QString(path + u'/').startsWith(folder.endsWith(u'/') ? folder : folder + u'/');
}

bool liesWithin(const QString& path, const QString& folder)
{
    const QString place = physicalPath(folder);
    return isSpelledWithin(physicalPath(path), place)
        || isSpelledWithin(physicalPath(QFileInfo(path).absolutePath()), place);
}

} // namespace ql
