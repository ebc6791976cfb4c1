#pragma once

#include "core/bundle/bundle.h"
#include "ui/common/job.h"

namespace ql {

class RecipeFile;
struct ReportOptions;
struct ControllerContext;

/// Takes results out of the window: the bundle, the report and the command line.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(ControllerContext& context, RecipeFile& recipeFile);

    void askAndSaveBundle();
    /// Asks before it replaces a bundle, and replaces nothing else.
    void saveBundle(const QString& folder);
    /// Each in a new folder inside one that the user chooses.
    void askAndSaveBundles(const std::vector<BundlePtr>& bundles);
    void askAndExportReport();
    void exportReport(const QString& path, const ReportOptions& options);
    void copyCommandLine();
    bool isSaving() const { return m_bundleJob.isRunning() || m_queueJob.isRunning() || m_reportJob.isRunning(); }

private:
    void announce(const Message& what, const QString& path, const Message& openCaption, const Message& note = {});

    ControllerContext& m_context;
    RecipeFile& m_recipeFile;
    Job m_bundleJob;
    Job m_queueJob;
    Job m_reportJob;
};

} // namespace ql
