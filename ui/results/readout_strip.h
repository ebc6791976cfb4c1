#pragma once

#include <QWidget>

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

private:
    void showResult();
    void showStaleness();
    void showParity(const RunResult& result);
    void showSpeed(const RunResult& result);

    Document& m_document;
    Readout* m_verdict;
    Readout* m_size;
    std::vector<std::pair<const Metric*, Readout*>> m_metrics;
    Readout* m_speed;
    QWidget* m_stale;
    QPushButton* m_runAgain;
};

} // namespace ql
