#pragma once

#include "core/base/notice.h"

#include <QWidget>

class QLabel;
class QStackedWidget;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace ql {

class Document;
class EmptyState;
struct PatternGroups;

/// The kinds of fused group and near miss, with their counts. It steps through them on the graph.
class PatternsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PatternsPanel(Document& document);

protected:
    void changeEvent(QEvent* event) override;

private:
    /// What a row of the list stands for.
    struct Listed {
        QString explanation;
        std::vector<std::vector<NodeId>> occurrences;
    };

    QWidget* makeStepper();
    void fill();
    QTreeWidgetItem* addRow(QTreeWidgetItem* heading, const QString& title, Listed listed);
    const Listed* currentListed() const;
    void startOnCurrentRow();
    void step(int by);
    void showBasis(const PatternGroups* groups);
    void updateStepper();

    Document& m_document;
    QStackedWidget* m_pages;
    EmptyState* m_empty;
    QLabel* m_mistake;
    QWidget* m_mistakeRow;
    QLabel* m_basis;
    QTreeWidget* m_tree;
    QLabel* m_explanation;
    QLabel* m_position;
    QToolButton* m_previous;
    QToolButton* m_next;
    std::vector<Listed> m_listed;
    int m_occurrence = 0;
};

} // namespace ql
