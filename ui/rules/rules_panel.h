#pragma once

#include "ui/common/job.h"

#include <QWidget>

class QAction;
class QLabel;
class QStackedWidget;
class QTreeView;

namespace ql {

class Document;
class RuleListModel;

/// The recipe's rules by operator, scope, name pattern and node, with those that match nothing marked.
class RulesPanel : public QWidget {
    Q_OBJECT

public:
    explicit RulesPanel(Document& document);

private:
    QWidget* makeToolBar();
    void showRules();
    void findMatchingNodes();
    void updateActions();
    std::vector<int> selectedRows() const;

    void addRule();
    void editSelectedRule();
    void removeSelectedRules();
    void moveSelectedRule(int by);

    Document& m_document;
    RuleListModel* m_model;
    QTreeView* m_view;
    QStackedWidget* m_pages;
    QLabel* m_unmatched;
    QAction* m_edit = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
    Job m_matching;
};

} // namespace ql
