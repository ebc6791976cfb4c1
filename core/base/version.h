#pragma once

#include <QString>

namespace ql {

QString productVersion();

} // namespace ql
