#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace ql {

class Document;
class Readout;
struct Metric;
struct RunResult;

/// The headline figures of the document's result, and its verdict, in one row.
class ReadoutStrip : public QWidget {
    Q_OBJECT

public:
    explicit ReadoutStrip(Document& document);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showResult();
    void showStaleness();
    void runAgain();
    void showWhatFits();
    void showScore(const RunResult& result);
    void showParity(const RunResult& result);
    void showSpeed(const RunResult& result);
    void showGenerationCosts(const RunResult& result);

    Document& m_document;
    Readout* m_verdict;
    Readout* m_size;
    Readout* m_score;
    /// The later ones give way first.
    std::vector<std::pair<const Metric*, Readout*>> m_metrics;
    Readout* m_speed;
    /// For a decoder, these two take the place of `m_metrics`.
    Readout* m_prefill;
    Readout* m_memory;
    QWidget* m_stale;
    QLabel* m_staleReason;
    QPushButton* m_runAgain;
};

} // namespace ql
