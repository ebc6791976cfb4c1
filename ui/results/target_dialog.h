#pragma once

#include <QDialog>

class QLabel;
class QProgressBar;

namespace ql {

class Document;
class PlotWidget;
class ToneBox;
struct SearchVerdict;

/// "Meet my target": takes thresholds and a time budget, runs the search as the document's job, and plots it live.
/// Closing it leaves a search running.
class TargetDialog : public QDialog {
    Q_OBJECT

public:
    explicit TargetDialog(Document& document, QWidget* parent = nullptr);

private:
    QWidget* makeForm();
    QLayout* makeButtons();
    void follow();
    void start();
    void showTask();
    void showPoints();
    void showStatus(const SearchVerdict& status);

    Document& m_document;
    QWidget* m_form;
    PlotWidget* m_bySize;
    PlotWidget* m_bySpeed;
    ToneBox* m_status;
    QLabel* m_headline;
    QLabel* m_detail;
    QProgressBar* m_progress;
    QPushButton* m_start;
    QPushButton* m_keepBest;
    QPushButton* m_cancel;
    bool m_isSearching = false;
    bool m_hadData = false;
    bool m_stoppedEarly = false;
};

} // namespace ql
