#pragma once

#include "ui/common/job.h"
#include "ui/results/result_panel.h"

class QLabel;
class QStackedWidget;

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

private:
    QLayout* makePageButtons();
    void fill() override;
    void followDocument() override;
    void showEvidence(const TaskEvidence& evidence);
    void describeFromData();

    QLabel* m_sentence;
    TaskSummary* m_summary;
    SampleBrowser* m_samples;
    TaskPlots* m_plots;
    OutputDetails* m_details;
    QStackedWidget* m_pages;
    Job m_describeJob;
};

} // namespace ql
