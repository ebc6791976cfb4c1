#pragma once

#include <QMainWindow>

class QAction;
class QMenu;
class QTabWidget;

namespace ql {

class Document;
class GraphPane;
class ResultsPane;
class ToolPages;

/// The graph with the panels docked around it. It brings forward the panel that the user's last step concerns.
class DockArea : public QMainWindow {
    Q_OBJECT

public:
    explicit DockArea(Document& document);

    GraphPane& graphPane() const { return *m_graph; }
    void fillWorkbenchMenu(QMenu& menu);
    /// Actions that go to each panel, and that hide, unlock and reset the docks.
    void fillPanelsMenu(QMenu& menu);
    void rememberLayout() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content);
    QWidget* makeResults();
    void followDocument();
    void resetLayout();
    void resetDockWidths();
    void setLocked(bool locked);
    void showResults();
    bool isLow() const;
    bool isEnlarged() const { return !m_layoutBeforeEnlarging.isEmpty(); }
    /// Gives the results the room of the graph and the other docks, or hands it back.
    void setEnlarged(bool enlarged);
    void followResultTab();

    Document& m_document;
    GraphPane* m_graph;
    QTabWidget* m_navigation;
    ToolPages* m_tools;
    QTabWidget* m_details;
    QAction* m_enlarge;
    ResultsPane* m_results = nullptr;
    QDockWidget* m_navigationDock = nullptr;
    QDockWidget* m_detailsDock = nullptr;
    QDockWidget* m_resultsDock = nullptr;
    QByteArray m_layoutBeforeEnlarging;
    /// For each tab of the results, whether it is shown enlarged.
    QList<bool> m_enlargedTabs;
    /// No layout was remembered, and the docks have not been shown yet.
    bool m_needsDockWidths = false;
};

} // namespace ql
