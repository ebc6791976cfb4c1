#include "ui/graph/graph_pane.h"

#include "ui/common/empty_state.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/common/save_dialogs.h"
#include "ui/document/document.h"
#include "ui/draw/graph_export.h"
#include "ui/graph/graph_actions.h"
#include "ui/graph/graph_legend_bar.h"
#include "ui/graph/graph_minimap.h"
#include "ui/graph/graph_view.h"

#include <QAbstractButton>
#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QStackedWidget>
#include <QToolBar>

namespace ql {
namespace {

constexpr int widestCrumb = 170;

QToolBar* makeGraphToolBar(const QString& name, QWidget* parent)
{
    auto* bar = new QToolBar(name, parent);
    bar->setAccessibleName(name);
    bar->setIconSize({16, 16});
    bar->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    return bar;
}

/// The minimap and the legend stand beside the view, so that they cover no node.
QWidget* makeViewWithGuides(GraphView& view, const GraphBrowser& browser)
{
    auto* minimap = new GraphMinimap(view);
    auto* legend = new GraphLegendBar(view);
    QBoxLayout* across = makeRow({{&view, 1}, {minimap}}, noGaps);
    QWidget* pane = makePane(makeColumn({{across, 1}, {legend}}, noGaps));
    const auto follow = [=, &browser] {
        across->setDirection(browser.flow() == Flow::Down ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        minimap->setVisible(browser.look().showsMinimap);
        legend->setVisible(browser.look().showsLegend);
    };
    QObject::connect(&browser, &GraphBrowser::settingsChanged, pane, follow);
    follow();
    return pane;
}

} // namespace

GraphPane::GraphPane(Document& document, QWidget* parent)
    : QWidget(parent)
    , m_browser(GraphBrowser::of(document))
    , m_view(new GraphView(m_browser, this))
    , m_actions(new GraphActions(m_browser, *m_view, *this))
    , m_breadcrumbs(makeGraphToolBar(tr("Path to this graph"), this))
    , m_waiting(new EmptyState(u"graph", {}, {}, this))
    , m_pages(new QStackedWidget(this))
    , m_exportJob(new Job(this))
{
    QToolBar* tools = makeGraphToolBar(tr("Graph tools"), this);
    m_actions->addTo(*tools);
    m_pages->addWidget(m_waiting);
    m_pages->addWidget(makeViewWithGuides(*m_view, m_browser));
    setFocusProxy(m_view);

    QHBoxLayout* row = makeRow({{m_breadcrumbs, 1}, {tools}});
    setLayout(makeColumn({{row}, {m_pages, 1}}, noGaps));

    document.reporter.watchJob(*m_exportJob);
    connect(&m_browser, &GraphBrowser::settingsChanged, this, &GraphPane::updateBreadcrumbs, Qt::QueuedConnection);
    connect(&m_browser, &GraphBrowser::sceneChanged, this, &GraphPane::updatePage);
    connect(&m_browser, &GraphBrowser::busyChanged, this, &GraphPane::updatePage);
    connect(m_waiting, &EmptyState::actionTriggered, &m_browser, &GraphBrowser::refresh);
    connect(m_actions->exportAction(), &QAction::triggered, this, [this] {
        askAndExport(this, tr("Graph"), tr("SVG drawing (*.svg);;PNG picture (*.png);;PDF document (*.pdf)"),
                     [this](const QString& path) { exportTo(path); });
    });
    connect(m_view, &GraphView::contextMenuWanted, this, [this](const SceneHit& hit, const QPoint& position) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        m_actions->fillContextMenu(*menu, hit);
        menu->popup(position);
    });

    // A scene from before a change of language has the old words in it.
    if (m_browser.scene())
        m_browser.refresh();
    updateBreadcrumbs();
    updatePage();
}

void GraphPane::updateBreadcrumbs()
{
    qDeleteAll(m_breadcrumbs->actions());
    if (!m_browser.structure())
        return;
    const std::vector<int> trail = m_browser.trail();
    for (size_t step = 0; step < trail.size(); ++step) {
        const Body& body = m_browser.structure()->bodies()[trail[step]];
        QString title = step == 0 ? tr("Main graph") : body.title;
        if (body.owner != nullptr)
            title = tr("%1: %2").arg(toQString(body.owner->op), title);
        title = fontMetrics().elidedText(title, Qt::ElideMiddle, widestCrumb);
        if (step + 1 == trail.size()) {
            QLabel* label = makeHeadingLabel(title);
            label->setContentsMargins(6, 0, 6, 0);
            m_breadcrumbs->addWidget(label);
        } else {
            m_breadcrumbs->addAction(plainCaption(title), this, [this, step] { m_browser.returnTo(step); });
            m_breadcrumbs->addWidget(makeHintLabel(u"›"_s));
        }
    }
}

void GraphPane::updatePage()
{
    // The view is hidden after each edit, and would hand its focus to the toolbar, where arrow keys change the backend.
    if (!m_browser.scene() && window()->focusWidget() == m_view)
        m_pages->setFocus();
    m_pages->setCurrentIndex(m_browser.scene() ? 1 : 0);
    if (m_browser.scene() && window()->focusWidget() == m_pages)
        m_view->setFocus();
    const bool stopped = m_browser.document().model.current() && !m_browser.isBusy();
    m_waiting->setAction(stopped ? tr("Draw the Graph") : QString());
    if (m_browser.isBusy())
        m_waiting->setText(tr("Laying out the graph…"), tr("The outline and the search work meanwhile."));
    else if (stopped)
        m_waiting->setText(tr("The layout was stopped"), tr("The outline and the search work without it."));
    else
        m_waiting->setText(tr("No model is open"), tr("Open an ONNX model to see its graph."));
}

void GraphPane::exportTo(const QString& path)
{
    if (!m_browser.scene())
        return;
    const ScenePicture picture =
        pictureForExport(m_browser.scene(), m_browser.look().colourMode, m_browser.colourSources());
    const auto write = [this, picture, path] {
        m_exportJob->start(
            [picture, path](const Progress& progress) {
                exportGraph({picture}, path, progress.stage(Message::tr("Exporting the graph"), 0, 1));
            },
            [this, path] {
                m_browser.document().reporter.reportStatus(
                    tr("Saved the graph as %1.").arg(QDir::toNativeSeparators(path)));
            });
    };
    const Message warning = graphExportWarning({picture}, path);
    if (warning.isEmpty())
        return write();
    auto* question = new QMessageBox(QMessageBox::Warning, tr("Export Graph"), warning.text(),
                                     QMessageBox::Save | QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question->button(QMessageBox::Save), &QAbstractButton::clicked, this, write);
    question->open();
}

} // namespace ql
