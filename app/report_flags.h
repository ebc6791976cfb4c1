#pragma once

#include "app/command.h"
#include "ui/report/report.h"

namespace ql {

/// --paper and --report-samples.
std::vector<Flag> reportFlags();
ReportOptions reportOptionsFromArguments(const Arguments& arguments);

/// Throws Error where no PDF can go to `path`, or it would replace a file that is no PDF. The folder need not exist
/// yet if it is `futureFolder`.
void requireReportPath(const QString& path, bool force, const QString& futureFolder = {});

} // namespace ql
