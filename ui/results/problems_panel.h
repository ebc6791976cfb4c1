#pragma once

#include "ui/results/result_panel.h"

class QLabel;
class QPushButton;

namespace ql {

class FigureTable;
class FindingRow;

/// The findings of a run beside the checks behind its verdict. Before a run: what loading and planning noticed.
class ProblemsPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit ProblemsPanel(Document& document);

private:
    QWidget* makeChecksPane();
    void fill() override;
    void fillWithoutResult() override;
    void followDocument() override;
    void listFindings(std::vector<Finding> findings);
    void addMoreRows();

    std::vector<Finding> m_findings;
    std::vector<FindingRow*> m_rows;
    QVBoxLayout* m_list = nullptr;
    QPushButton* m_more;
    QLabel* m_none;
    QLabel* m_summary;
    QPushButton* m_search;
    FigureTable* m_checks;
    QWidget* m_checksPane;
};

} // namespace ql
