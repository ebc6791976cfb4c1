#include "tests/support/paths.h"

#include <QDir>

namespace ql::test {

QString sharedPath(const QString& relative)
{
    return QDir::cleanPath(QStringLiteral(SHARED_DIR "/") + relative);
}

QString sourcePath(const QString& relative)
{
    return QStringLiteral(SOURCE_DIR "/") + relative;
}

QString binaryPath(const QString& relative)
{
    return QStringLiteral(BINARY_DIR "/") + relative;
}

} // namespace ql::test
