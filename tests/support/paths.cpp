#include "tests/support/paths.h"

#include <QCoreApplication>
#include <QDir>

namespace ql::test {

QString sharedPath(const QString& relative)
{
    return QDir::cleanPath(QStringLiteral(SHARED_DIR "/") + relative);
}

QString sourcePath(const QString& relative)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + QStringLiteral("/" SOURCE_FROM_TESTS "/")
                           + relative);
}

QString binaryPath(const QString& relative)
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../bin/"_L1 + relative);
}

} // namespace ql::test
