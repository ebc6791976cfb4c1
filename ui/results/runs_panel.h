#pragma once

#include "ui/common/job.h"
#include "ui/results/result_panel.h"

namespace ql {

class FigureTable;
class PlotWidget;

/// Every run of this model, and the way back to any of them.
class RunsPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit RunsPanel(Document& document);

private:
    void addToolRow();
    /// Reads the history, which needs no result.
    void fill() override;
    void fillWithoutResult() override;
    void followDocument() override;
    void listRuns(std::vector<BundlePtr> runs);
    void choose(size_t run);
    bool isOnShow(const Bundle& run) const;
    const Bundle& chosenRun() const;
    void showChosenRun();
    void deleteChosenRun();

    /// Newest first, and without their analyses.
    std::vector<BundlePtr> m_runs;
    FigureTable* m_table;
    PlotWidget* m_bySize;
    PlotWidget* m_bySpeed;
    QAction* m_show;
    QAction* m_restore;
    QAction* m_delete;
    Job m_listJob;
    Job m_loadJob;
    Job m_deleteJob;
};

} // namespace ql
