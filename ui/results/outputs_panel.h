#pragma once

#include "ui/common/job.h"
#include "ui/results/result_panel.h"

class QLabel;

namespace ql {

class OutputDetails;
class SampleBrowser;
class TaskPlots;
class TaskSummary;

/// How the model does at its task, and the samples on which it differs most from the float one.
class OutputsPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit OutputsPanel(Document& document);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makePageButtons();
    void fill() override;
    void followDocument() override;
    void showEvidence(const TaskEvidence& evidence);
    void arrangePages();
    void describeFromData();

    QLabel* m_sentence;
    TaskSummary* m_summary;
    SampleBrowser* m_samples;
    TaskPlots* m_plots;
    OutputDetails* m_details;
    QWidget* m_pages;
    QWidget* m_chosenPage;
    Job m_describeJob;
};

} // namespace ql
