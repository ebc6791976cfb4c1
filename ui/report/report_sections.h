#pragma once

#include "core/bundle/bundle.h"
#include "ui/report/report_pages.h"

/// The parts of the report, in its order. Each leaves out what the run did not measure, or says that it did not.
namespace ql {

/// The model's file name, with its folder where the name alone says nothing.
QString reportedModelName(const QString& path);
QString sampleCountText(std::int64_t samples);

/// Page one. Returns how many of the findings it had room for.
size_t addSummaryPage(ReportPages& pages, const Bundle& bundle);
/// Those from `first` on.
void addOtherFindings(ReportPages& pages, const Analysis& analysis, size_t first);

void addLayerCharts(ReportPages& pages, const Bundle& bundle);
void addOutputSection(ReportPages& pages, const Bundle& bundle);
void addSpeedSection(ReportPages& pages, const Bundle& bundle);
void addPatternSection(ReportPages& pages, const Bundle& bundle);
void addFloatSection(ReportPages& pages, const Analysis& analysis);
void addSampleSection(ReportPages& pages, const Bundle& bundle, bool showSamples);
void addLayerTable(ReportPages& pages, const Analysis& analysis);
void addRepeatSection(ReportPages& pages, const Bundle& bundle);

} // namespace ql
