#pragma once

#include "core/base/notice.h"

#include <QWidget>

class QLabel;
class QStandardItemModel;
class QTreeView;

namespace ql {

class Document;

/// What the chosen backend can run: its rules, what each allows, and where each is used in the open model.
class BackendPanel : public QWidget {
    Q_OBJECT

public:
    explicit BackendPanel(Document& document);

private:
    void showBackend();
    void showUses();
    void showCurrentRule();
    /// The index of the current row's pattern, or −1.
    int currentPattern() const;

    Document& m_document;
    QLabel* m_title;
    QLabel* m_facts;
    QStandardItemModel* m_rules;
    QTreeView* m_view;
    QLabel* m_ruleTitle;
    QLabel* m_ruleDetails;
    /// For each pattern, the nodes of the open model that it covers.
    std::vector<std::vector<NodeId>> m_uses;
};

} // namespace ql
