#pragma once

#include "core/base/progress.h"

#include <QLocale>
#include <QPageSize>

namespace ql {

struct Bundle;

struct ReportOptions {
    /// The report's own language and number format, whatever the window's.
    QLocale language;
    /// A4 or Letter.
    QPageSize::PageSizeId paper = QPageSize::A4;
    /// Whether to show the worst samples, which may be private.
    bool samples = false;
};

/// Writes the PDF whole or not at all, and throws Error where it cannot. It needs a QApplication, which may be
/// offscreen, and no model or data.
///
/// It may be called from any thread. Plots are widgets, so a worker has each drawn, briefly, on the application's
/// thread, whose event loop must be running; cancelling `progress` ends that wait.
void writeReport(const Bundle& run, const QString& path, const ReportOptions& options = {},
                 const Progress& progress = {});

} // namespace ql
