#pragma once

#include "core/bundle/bundle.h"
#include "ui/report/report_pages.h"

/// The parts of the report, in its order. Each leaves out what the run did not measure, or says that it did not.
namespace ql {

/// Page one, followed by what it had no room for.
void addSummaryPage(ReportPages& pages, const Bundle& bundle);
void addInterfaceSection(ReportPages& pages, const Bundle& bundle);
void addTaskCharts(ReportPages& pages, const Bundle& bundle);
void addSampleSection(ReportPages& pages, const Bundle& bundle, bool showSamples);
void addOutputSection(ReportPages& pages, const Bundle& bundle);
void addSpeedSection(ReportPages& pages, const Bundle& bundle);
void addLayerCharts(ReportPages& pages, const Bundle& bundle);
void addPatternSection(ReportPages& pages, const Bundle& bundle);
void addFloatSection(ReportPages& pages, const Bundle& bundle);
void addTechniqueSection(ReportPages& pages, const RunResult& result);
void addSettingsSection(ReportPages& pages, const Bundle& bundle);
void addRepeatSection(ReportPages& pages, const Bundle& bundle);
void addLayerTable(ReportPages& pages, const Bundle& bundle);

} // namespace ql
