#pragma once

#include "core/bundle/bundle.h"
#include "ui/report/report_pages.h"

#include <span>

namespace ql {

struct ReportedFinding {
    Severity severity = Severity::Information;
    QString text;
    /// The remedy, and how many like it are left out.
    QString note;
};

/// The gravest first, without what page one says in another place, and with only the first few of a kind.
std::vector<ReportedFinding> reportedFindings(const Bundle& bundle);

/// Where `reserve` is given, it stops before less than that would be left on the page. Returns how many it added.
size_t addFindings(ReportPages& pages, std::span<const ReportedFinding> findings, int textSize,
                   std::optional<double> reserve = {});

} // namespace ql
