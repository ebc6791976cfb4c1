#include "core/base/version.h"

namespace ql {

QString productVersion()
{
    return QStringLiteral(QUANTLENS_VERSION);
}

} // namespace ql
