#pragma once

#include "core/trial/conventions/ranking.h"
#include "ui/common/job.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QProgressBar;
class QTreeView;

namespace ql {

class Document;
class PreprocessingRankingModel;
class SamplePreview;

/// A Document::part(), so that closing the dialog need not wait for an inference to end.
class PreprocessingJob : public Job {
    Q_OBJECT

public:
    explicit PreprocessingJob(Document& document);
};

/// Ranks the ways of preparing pictures while it is open. Accepting it confirms the selected one.
class PreprocessingDialog : public QDialog {
    Q_OBJECT

public:
    PreprocessingDialog(Document& document, QWidget* parent);
    ~PreprocessingDialog() override;

    void done(int result) override;

private:
    void setUpTable();
    void layOut();
    void start();
    void showRanking(const PreprocessingRanking& ranking);
    void showSelected();
    void showRunning();
    void showWarnings(const QStringList& lines);
    const RankedPreprocessing* selected() const;

    Document& m_document;
    Job& m_job;
    PreprocessingRankingModel* m_model;
    QTreeView* m_table;
    SamplePreview* m_preview;
    QLabel* m_explanation;
    QLabel* m_description;
    QLabel* m_warnings;
    QWidget* m_warningRow;
    QComboBox* m_pictures;
    QProgressBar* m_progress;
    QLabel* m_stage;
    QPushButton* m_stop;
    QPushButton* m_confirm = nullptr;
    /// The row that the user went to. Until then, the selection follows the suggestion.
    std::optional<Preprocessing> m_chosen;
    bool m_updating = false;
};

} // namespace ql
