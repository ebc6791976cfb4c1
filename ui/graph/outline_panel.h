#pragma once

#include <QWidget>

class QLabel;
class QTreeView;

namespace ql {

class Document;
class GraphBrowser;
class OutlineModel;

/// The model as a tree of name scopes, nodes and bodies, with their parameters and MACs.
class OutlinePanel : public QWidget {
    Q_OBJECT

public:
    explicit OutlinePanel(Document& document);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void showStructure();
    void followSelection();
    void showMenu(const QPoint& position);

    GraphBrowser& m_browser;
    OutlineModel* m_model;
    QTreeView* m_tree;
    QLabel* m_total;
    /// The tree and the Document are telling each other of one selection.
    bool m_isSyncing = false;
};

} // namespace ql
