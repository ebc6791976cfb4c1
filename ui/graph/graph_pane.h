#pragma once

#include <QWidget>

namespace ql {

class Document;

/// The centre of the window: the graph with its breadcrumbs, tools, legend and minimap.
/// It follows the document's model, plan, results and selection by itself.
class GraphPane : public QWidget {
    Q_OBJECT

public:
    explicit GraphPane(Document& document, QWidget* parent = nullptr);

    /// For the View menu, separators and submenus included. The pane owns them.
    QList<QAction*> viewActions() const { return m_viewActions; }
    /// "Export Graph…", for the File menu.
    QAction* exportAction() const { return m_exportAction; }

private:
    QList<QAction*> m_viewActions;
    QAction* m_exportAction = nullptr;
};

} // namespace ql
