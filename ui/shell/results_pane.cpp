#include "ui/shell/results_pane.h"

#include "ui/common/icons.h"
#include "ui/results/no_speed_note.h"
#include "ui/results/panel_widgets.h"
#include "ui/results/readout_strip.h"
#include "ui/results/result_tabs.h"
#include "ui/results/verdict_note.h"

#include <QAction>
#include <QEvent>
#include <QStackedWidget>
#include <QStyleOption>
#include <QStylePainter>
#include <QTabBar>
#include <QToolButton>

namespace ql {

ResultsPane::ResultsPane(Document& document, QAction* enlarge)
    : m_tabs(new ResultTabs(document))
    , m_fold(new QAction(this))
{
    m_fold->setShortcut(Qt::SHIFT | Qt::Key_F6);
    captionFoldAction();
    m_tabs->setCornerWidget(makePane(
        makeRow({{makeActionButton(m_fold)}, {makeActionButton(enlarge)}}, {{0, 0, spacing::normal, spacing::tight}})));
    setLayout(makeColumn(
        {{new ReadoutStrip(document)}, {new VerdictNote(document)}, {new NoSpeedNote(document)}, {m_tabs, 1}}, noGaps));

    connect(m_fold, &QAction::triggered, this, [this] { setFolded(!m_isFolded); });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this] { setFolded(false); });
    connect(m_tabs, &QTabWidget::tabBarClicked, this, [this](int index) {
        // First, so that the tab from before is not filled in vain.
        m_tabs->setCurrentIndex(index);
        setFolded(false);
    });
}

void ResultsPane::setFolded(bool folded)
{
    if (std::exchange(m_isFolded, folded) == folded)
        return;
    captionFoldAction();
    m_tabs->findChild<QStackedWidget*>({}, Qt::FindDirectChildrenOnly)->setHidden(folded);
    const int barHeight = std::max(m_tabs->tabBar()->sizeHint().height(), m_tabs->cornerWidget()->sizeHint().height());
    m_tabs->setMinimumHeight(folded ? barHeight : 0);
    m_tabs->setMaximumHeight(folded ? barHeight : QWIDGETSIZE_MAX);
    setMinimumHeight(0);
    setMaximumHeight(QWIDGETSIZE_MAX);
    fitHeight();
    emit foldedChanged();
}

void ResultsPane::captionFoldAction()
{
    m_fold->setText(m_isFolded ? tr("Show Details") : tr("Hide Details"));
    m_fold->setIcon(lineIcon(m_isFolded ? u"expand" : u"collapse"));
}

bool ResultsPane::event(QEvent* event)
{
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        fitHeight();
    return handled;
}

void ResultsPane::paintEvent(QPaintEvent* /*event*/)
{
    // A dock of a fixed height gets no separator.
    if (!m_isFolded)
        return;
    QStyleOption line;
    line.initFrom(this);
    line.rect.setHeight(1);
    QStylePainter(this).drawPrimitive(QStyle::PE_IndicatorDockWidgetResizeHandle, line);
}

void ResultsPane::fitHeight()
{
    // A dock takes no account of text that wraps.
    if (m_isFolded)
        setFixedHeight(hasHeightForWidth() ? heightForWidth(width()) : sizeHint().height());
}

} // namespace ql
