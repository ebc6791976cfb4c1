#pragma once

#include "core/bundle/bundle.h"

namespace ql {

/// A run's verdict, figures and findings, for people. `reportPath` may be empty.
QStringList summaryLines(const Bundle& bundle, const QString& reportPath);

} // namespace ql
