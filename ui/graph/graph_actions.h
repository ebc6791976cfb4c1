#pragma once

#include "ui/draw/graph_scene.h"

#include <QObject>

class QAction;
class QMenu;
class QToolBar;
class QWidget;

namespace ql {

class GraphBrowser;
class GraphEditActions;
class GraphView;

/// The graph's commands, for the View menu, the tool row and the context menu. They follow the browser's state.
class GraphActions : public QObject {
    Q_OBJECT

public:
    GraphActions(GraphBrowser& browser, GraphView& view, QWidget& owner);

    void fillViewMenu(QMenu& menu) const;
    void addTo(QToolBar& tools) const;
    QAction* exportAction() const { return m_export; }
    void fillContextMenu(QMenu& menu, const SceneHit& hit) const;

private:
    QAction* add(const QString& text, QStringView icon, const QKeySequence& shortcut, const std::function<void()>& run);
    QAction* addSwitch(const QString& text, QStringView icon, const std::function<bool()>& read,
                       const std::function<void(bool)>& write);
    QAction* addOption(const QString& text, QStringView icon, bool DiagramOptions::* option);
    void addZooming();
    void addSwitches();
    void addColourModes();
    void addItemActions(QMenu& menu, int item) const;
    void updateState();

    GraphBrowser& m_browser;
    GraphView& m_view;
    QWidget& m_owner;
    GraphEditActions* m_edits;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_switches;
    QMenu* m_colours = nullptr;
    QAction* m_zoomIn = nullptr;
    QAction* m_zoomOut = nullptr;
    QAction* m_actualSize = nullptr;
    QAction* m_fit = nullptr;
    QAction* m_expandAll = nullptr;
    QAction* m_collapseAll = nullptr;
    QAction* m_collapseGroups = nullptr;
    QAction* m_foldQuantizers = nullptr;
    QAction* m_frameScopes = nullptr;
    QAction* m_showNames = nullptr;
    QAction* m_horizontal = nullptr;
    QAction* m_upstream = nullptr;
    QAction* m_downstream = nullptr;
    QAction* m_legend = nullptr;
    QAction* m_minimap = nullptr;
    QAction* m_export = nullptr;
};

} // namespace ql
