#include "ui/shell/dock_area.h"

#include "ui/common/icons.h"
#include "ui/common/preferences.h"
#include "ui/document/document.h"
#include "ui/graph/graph_pane.h"
#include "ui/graph/outline_panel.h"
#include "ui/graph/patterns_panel.h"
#include "ui/inspector/inspector_panel.h"
#include "ui/results/result_tabs.h"
#include "ui/rules/backend_panel.h"
#include "ui/rules/rules_panel.h"
#include "ui/settings/data_panel.h"
#include "ui/settings/settings_panel.h"
#include "ui/shell/results_pane.h"
#include "ui/shell/tool_pages.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenu>
#include <QTabBar>
#include <QTimer>
#include <QToolBar>

#include <utility>

namespace ql {
namespace {

constexpr int dockLayoutVersion = 1;
constexpr int navigationWidth = 260;
constexpr int toolWidth = 380;
constexpr int detailsWidth = 340;
constexpr int resultsHeight = 340;
/// With less left above them, the results arrive folded.
constexpr int usableGraphHeight = 440;

enum DetailsTab : std::uint8_t { InspectorTab, DataTab, SettingsTab };

int widthFor(Tool tool)
{
    return tool == Tool::Browse ? navigationWidth : toolWidth;
}

QTabWidget* makePanelTabs(const std::vector<std::pair<QString, QWidget*>>& panels)
{
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    for (const auto& [title, panel] : panels)
        tabs->addTab(panel, title);
    return tabs;
}

} // namespace

DockArea::DockArea(Document& document)
    : m_document(document)
    , m_graph(new GraphPane(document))
    , m_navigation(makePanelTabs({{tr("Patterns"), new PatternsPanel(document)},
                                  {tr("Outline"), new OutlinePanel(document)},
                                  {tr("Backend"), new BackendPanel(document)}}))
    , m_tools(new ToolPages(document, m_navigation))
    , m_details(makePanelTabs({{tr("Inspector"), new InspectorPanel(document)},
                               {tr("Data"), new DataPanel(document)},
                               {tr("Settings"), new SettingsPanel(document)},
                               {tr("Rules"), new RulesPanel(document)}}))
    , m_enlarge(new QAction(this))
{
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::NoContextMenu);
    m_navigationDock = addDock(u"navigation"_s, tr("Workbench"), m_tools);
    addToolBar(Qt::LeftToolBarArea, m_tools->makeBar());
    setCentralWidget(m_graph);
    m_detailsDock = addDock(u"details"_s, tr("Inspector and Settings"), m_details);
    m_resultsDock = addDock(u"results"_s, tr("Results"), makeResults());
    setFocusProxy(m_graph);
    setLocked(true);
    resetLayout();
    m_needsDockWidths = !restoreState(readPreference(Preference::Docks).toByteArray(), dockLayoutVersion);
    showResults();
    followDocument();
}

QDockWidget* DockArea::addDock(const QString& name, const QString& title, QWidget* content)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    return dock;
}

QWidget* DockArea::makeResults()
{
    m_results = new ResultsPane(m_document, m_enlarge);
    const ResultTabs& tabs = m_results->tabs();
    m_enlargedTabs.resize(tabs.count());
    m_enlargedTabs[static_cast<int>(ResultTabs::Panel::Outputs)] = true;
    m_enlarge->setShortcut(Qt::Key_F6);
    setEnlarged(false);
    connect(&tabs, &QTabWidget::currentChanged, this, &DockArea::followResultTab);
    connect(m_results, &ResultsPane::foldedChanged, this, [this] {
        if (!m_results->isFolded())
            resizeDocks({m_resultsDock}, {resultsHeight}, Qt::Vertical);
        followResultTab();
    });
    connect(m_enlarge, &QAction::triggered, this, [this] {
        m_enlargedTabs[m_results->tabs().currentIndex()] = !isEnlarged();
        m_resultsDock->show();
        m_results->setFolded(false);
        followResultTab();
    });
    return m_results;
}

void DockArea::followResultTab()
{
    setEnlarged(m_resultsDock->isVisible() && !m_results->isFolded()
                && m_enlargedTabs.value(m_results->tabs().currentIndex()));
}

void DockArea::setEnlarged(bool enlarged)
{
    m_enlarge->setText(enlarged ? tr("Show Graph") : tr("Enlarge Results"));
    m_enlarge->setIcon(lineIcon(enlarged ? u"down" : u"up"));
    if (enlarged == isEnlarged())
        return;
    if (enlarged) {
        m_layoutBeforeEnlarging = saveState(dockLayoutVersion);
        for (QWidget* other : std::initializer_list<QWidget*>{m_graph, m_navigationDock, m_detailsDock})
            other->hide();
    } else {
        m_graph->show();
        restoreState(std::exchange(m_layoutBeforeEnlarging, {}), dockLayoutVersion);
    }
}

void DockArea::followDocument()
{
    const auto dataPaths = [this] {
        return std::pair(m_document.recipe.current().calibrationPath, m_document.recipe.current().evaluationPath);
    };
    if (!m_document.recipe.current().calibrationPath.isEmpty() && m_document.selection.nodes().empty())
        m_details->setCurrentIndex(DataTab);

    connect(&m_document, &Document::toolRequested, this, [this](Tool tool) {
        setEnlarged(false);
        m_tools->setCurrentIndex(static_cast<int>(tool));
        m_navigationDock->show();
        resizeDocks({m_navigationDock}, {widthFor(tool)}, Qt::Horizontal);
        if (tool != Tool::Browse && isLow())
            m_results->setFolded(true);
        m_tools->currentWidget()->setFocus(Qt::ShortcutFocusReason);
    });
    connect(&m_document.result, &ResultState::changed, this, &DockArea::showResults);
    connect(&m_document.model, &ModelState::changed, this, [this] {
        m_details->setCurrentIndex(m_document.recipe.current().calibrationPath.isEmpty() ? InspectorTab : DataTab);
    });
    connect(&m_document.selection, &Selection::changed, this, [this] {
        if (!m_document.selection.nodes().empty() && !m_results->tabs().isAncestorOf(QApplication::focusWidget()))
            setEnlarged(false);
        if ((!m_document.selection.nodes().empty() || !m_document.selection.value().empty())
            && m_details->currentIndex() <= SettingsTab)
            m_details->setCurrentIndex(InspectorTab);
    });
    connect(&m_document.recipe, &RecipeEditor::changed, this, [this, dataPaths, shown = dataPaths()]() mutable {
        if (std::exchange(shown, dataPaths()) != dataPaths() && !(shown.first + shown.second).isEmpty())
            m_details->setCurrentIndex(DataTab);
    });
}

void DockArea::showResults()
{
    const bool hasResult = m_document.result.bundle() != nullptr;
    if (!hasResult)
        setEnlarged(false);
    // Once the dock has its place, so that there is a layout to go back to.
    if (hasResult && !m_resultsDock->isVisible()) {
        m_results->setFolded(isVisible() && isLow() && m_document.model.current());
        QTimer::singleShot(0, this, &DockArea::followResultTab);
    }
    m_resultsDock->setVisible(hasResult);
    m_enlarge->setEnabled(hasResult);
    m_results->foldAction()->setEnabled(hasResult);
}

bool DockArea::isLow() const
{
    return height() - resultsHeight < usableGraphHeight;
}

void DockArea::resetLayout()
{
    setEnlarged(false);
    addDockWidget(Qt::LeftDockWidgetArea, m_navigationDock);
    addDockWidget(Qt::RightDockWidgetArea, m_detailsDock);
    addDockWidget(Qt::BottomDockWidgetArea, m_resultsDock);
    for (QDockWidget* dock : {m_navigationDock, m_detailsDock, m_resultsDock})
        dock->show();
    resetDockWidths();
    resizeDocks({m_resultsDock}, {resultsHeight}, Qt::Vertical);
    showResults();
}

void DockArea::resetDockWidths()
{
    resizeDocks({m_navigationDock, m_detailsDock}, {widthFor(static_cast<Tool>(m_tools->currentIndex())), detailsWidth},
                Qt::Horizontal);
}

void DockArea::showEvent(QShowEvent* event)
{
    QMainWindow::showEvent(event);
    // A page gets the window's size only after it is shown, and docks that were squeezed until then would stay so.
    if (std::exchange(m_needsDockWidths, false))
        QTimer::singleShot(0, this, &DockArea::resetDockWidths);
}

void DockArea::setLocked(bool locked)
{
    for (QDockWidget* dock : {m_navigationDock, m_detailsDock, m_resultsDock}) {
        const std::unique_ptr<QWidget> previous(dock->titleBarWidget());
        dock->setTitleBarWidget(locked ? new QWidget : nullptr);
    }
}

void DockArea::rememberLayout() const
{
    if (!m_needsDockWidths)
        writePreference(Preference::Docks, isEnlarged() ? m_layoutBeforeEnlarging : saveState(dockLayoutVersion));
}

void DockArea::fillWorkbenchMenu(QMenu& menu)
{
    menu.addActions(m_tools->toolActions());
}

void DockArea::fillPanelsMenu(QMenu& menu)
{
    int digit = 0;
    menu.addAction(tr("Graph"), QKeySequence(Qt::ALT | Qt::Key_0), m_graph, [this] {
        setEnlarged(false);
        m_graph->setFocus();
    });
    const auto addGoTo = [&](const QString& title, QDockWidget* dock, QTabWidget* tabs, int index) {
        menu.addAction(title, QKeySequence(Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + ++digit)), this, [=, this] {
            if (dock == m_navigationDock)
                emit m_document.toolRequested(Tool::Browse);
            if (dock != m_resultsDock)
                setEnlarged(false);
            else
                m_results->setFolded(false);
            dock->show();
            dock->raise();
            if (index >= 0)
                tabs->setCurrentIndex(index);
            tabs->tabBar()->setFocus(Qt::ShortcutFocusReason);
        });
    };
    for (const auto& [dock, tabs] : {std::pair(m_navigationDock, m_navigation), std::pair(m_detailsDock, m_details)}) {
        for (int index = 0; index < tabs->count(); ++index)
            addGoTo(tabs->tabText(index), dock, tabs, index);
    }
    addGoTo(m_resultsDock->windowTitle(), m_resultsDock, &m_results->tabs(), -1);

    menu.addSeparator();
    const auto addToggle = [&](QDockWidget* dock, const QString& text, Qt::Key key) {
        dock->toggleViewAction()->setText(text);
        dock->toggleViewAction()->setShortcut(key);
        menu.addAction(dock->toggleViewAction());
        connect(dock->toggleViewAction(), &QAction::triggered, this, [this, dock](bool shown) {
            setEnlarged(false);
            dock->setVisible(shown);
        });
    };
    addToggle(m_navigationDock, tr("Show Workbench"), Qt::Key_F7);
    addToggle(m_detailsDock, tr("Show Inspector and Settings"), Qt::Key_F8);
    addToggle(m_resultsDock, tr("Show Results"), Qt::Key_F9);
    menu.addActions({m_results->foldAction(), m_enlarge});

    menu.addSeparator();
    QAction* lock = menu.addAction(tr("&Lock in Place"));
    lock->setCheckable(true);
    lock->setChecked(true);
    connect(lock, &QAction::toggled, this, &DockArea::setLocked);
    menu.addAction(tr("&Reset Layout"), this, &DockArea::resetLayout);
}

} // namespace ql
