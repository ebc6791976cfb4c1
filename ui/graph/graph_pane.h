#pragma once

#include <QWidget>

class QStackedWidget;
class QToolBar;

namespace ql {

class Document;
class EmptyState;
class GraphActions;
class GraphBrowser;
class GraphView;
class Job;

/// The centre of the window: the graph with its breadcrumbs, tools, legend and minimap.
/// It follows the document's model, plan, results and selection by itself.
class GraphPane : public QWidget {
    Q_OBJECT

public:
    explicit GraphPane(Document& document, QWidget* parent = nullptr);

    const GraphActions& commands() const { return *m_actions; }
    /// Writes the graph as it is shown, off the UI thread. It asks first where a picture must be scaled down.
    void exportTo(const QString& path);

private:
    void updateBreadcrumbs();
    void updatePage();

    GraphBrowser& m_browser;
    GraphView* m_view;
    GraphActions* m_actions;
    QToolBar* m_breadcrumbs;
    EmptyState* m_waiting;
    QStackedWidget* m_pages;
    Job* m_exportJob;
};

} // namespace ql
