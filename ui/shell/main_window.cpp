#include "ui/shell/main_window.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/common/preferences.h"
#include "ui/common/save_dialogs.h"
#include "ui/draw/theme.h"
#include "ui/shell/application.h"
#include "ui/shell/dock_area.h"
#include "ui/shell/drop_overlay.h"
#include "ui/shell/tab_order.h"
#include "ui/shell/welcome_page.h"
#include "ui/shell/window_actions.h"
#include "ui/status/banner.h"
#include "ui/status/job_status.h"

#include <QCloseEvent>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>
#include <QUndoStack>

namespace ql {
namespace {

/// Always says what a run would be judged on.
QToolButton* makeTargetButton(Application& app)
{
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAccessibleName(MainWindow::tr("Runtime and provider"));
    const RuntimeState& runtime = app.document().runtime;
    const auto show = [button, &runtime] {
        const TargetChoice& target = runtime.options().target;
        const QString name = QFileInfo(target.provider.isEmpty() ? target.runtime : target.provider).fileName();
        button->setIcon(lineIcon(u"backend", target.isNamed() ? Tone::Accent : Tone::Muted));
        button->setText(target.isNamed() ? MainWindow::tr("Runs on %1").arg(plainCaption(name))
                                         : MainWindow::tr("Runs on this CPU"));
        const QString libraries = QString(target.runtime + u'\n' + target.provider).trimmed();
        button->setToolTip(plainToolTip(
            target.isNamed() ? libraries : MainWindow::tr("Choose another ONNX Runtime, or an execution provider.")));
    };
    show();
    QObject::connect(&runtime, &RuntimeState::targetChanged, button, show);
    QObject::connect(button, &QToolButton::clicked, &app.target, &TargetLibraries::choose);
    return button;
}

} // namespace

MainWindow::MainWindow(Application& app)
    : m_app(app)
    , m_pages(new QStackedWidget)
    , m_docks(new DockArea(app.document()))
{
    Document& document = app.document();
    if (!restoreGeometry(readPreference(Preference::WindowGeometry).toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    setContextMenuPolicy(Qt::NoContextMenu);
    // A hidden page keeps Qt's small default size, which would squeeze the docks for good when it first shows.
    m_docks->resize(size());

    auto* jobStatus = new JobStatus(document.reporter);
    new WindowActions(app, *this, *m_docks, *jobStatus);

    m_pages->addWidget(new WelcomePage(document, app.opener));
    m_pages->addWidget(m_docks);
    setCentralWidget(makePane(makeColumn({{new Banner(app.context.messages)}, {m_pages, 1}}, noGaps)));
    fillStatusBar(jobStatus);

    new DropOverlay(this, document, app.opener);
    connect(&document.model, &ModelState::changed, this, &MainWindow::showDocument);
    connect(&document.result, &ResultState::changed, this, &MainWindow::showDocument);
    connect(document.recipe.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showDocument);
    showDocument();
    m_pages->currentWidget()->setFocus();
}

void MainWindow::fillStatusBar(QWidget* jobStatus)
{
    QStatusBar* bar = statusBar();
    bar->setSizeGripEnabled(false);
    bar->setContentsMargins(spacing::tight, 0, spacing::tight, 0);
    bar->addPermanentWidget(jobStatus);
    bar->addPermanentWidget(makeTargetButton(m_app));
    // The same height with and without a job, so that the graph does not jump.
    bar->setMinimumHeight(jobStatus->sizeHint().height() + 6);
    connect(&m_app.document().reporter, &Reporter::statusReported, bar, [bar](const QString& text) {
        constexpr int milliseconds = 10'000;
        bar->showMessage(text, milliseconds);
    });
}

void MainWindow::showDocument()
{
    const Document& document = m_app.document();
    const bool isOpen = document.model.current() || document.result.bundle();
    if (isOpen != (m_pages->currentWidget() == m_docks)) {
        m_pages->setCurrentIndex(isOpen ? 1 : 0);
        m_pages->currentWidget()->setFocus();
    }
    setWindowTitle(isOpen ? u"%1[*] — QuantLens"_s.arg(modelTitle(document.recipe.current().modelPath))
                          : u"QuantLens"_s);
    setWindowModified(isOpen && document.recipe.isModified());
}

void MainWindow::rememberLayout() const
{
    writePreference(Preference::WindowGeometry, saveGeometry());
    m_docks->rememberLayout();
}

bool MainWindow::confirmEndingWork()
{
    const Document& document = m_app.document();
    QString work;
    if (!document.runner.isIdle())
        work = tr("A run on %1 is still going. Quitting cancels it, and its result is lost.")
                   .arg(modelTitle(document.recipe.current().modelPath));
    else if (m_app.queue.isRunning())
        work = tr("Several models are still being quantized. Quitting cancels the runs that have not ended.");
    else if (m_app.exporter.isSaving())
        work = tr("A bundle or a report is still being saved. Quitting cancels that.");
    else
        return true;
    QMessageBox box(QMessageBox::Warning, tr("Quit QuantLens"), work, QMessageBox::NoButton, this);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* quit = box.addButton(tr("Quit Anyway"), QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(tr("Keep Running"), QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == quit;
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return focusInReadingOrder(*this, next);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!confirmEndingWork() || !m_app.recipeFile.confirmLeaving()) {
        event->ignore();
        return;
    }
    rememberLayout();
    m_app.queue.cancel();
    m_app.document().runner.cancel();
}

} // namespace ql
