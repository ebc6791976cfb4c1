#include "ui/shell/window_actions.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/forms/shared_fields.h"
#include "ui/graph/graph_actions.h"
#include "ui/graph/graph_pane.h"
#include "ui/graph/search_field.h"
#include "ui/queue/queue_dialog.h"
#include "ui/results/target_dialog.h"
#include "ui/settings/path_field.h"
#include "ui/settings/preprocessing_finder.h"
#include "ui/shell/application.h"
#include "ui/shell/dock_area.h"
#include "ui/shell/help_dialogs.h"
#include "ui/shell/preference_menus.h"
#include "ui/status/job_status.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>
#include <QUndoStack>

namespace ql {
namespace {

/// A shortcut or a tool button takes no focus, so a half-typed setting would otherwise be left out.
void finishTyping()
{
    if (auto* field = qobject_cast<QLineEdit*>(QApplication::focusWidget()); field != nullptr && field->isModified())
        emit field->editingFinished();
}

/// One of each kind for a window, shown beside it.
template <typename Dialog, typename... Arguments> Dialog* showOnce(QWidget& window, Arguments&... arguments)
{
    auto* dialog = window.findChild<Dialog*>(QString(), Qt::FindDirectChildrenOnly);
    if (dialog == nullptr) {
        dialog = new Dialog(arguments..., &window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
    }
    dialog->show();
    dialog->raise();
    return dialog;
}

QPushButton* makePrimaryButton(QAction* action)
{
    auto* button = new QPushButton(action->icon(), action->iconText());
    button->setDefault(true);
    // Like the other tool buttons. With the focus, being disabled for a run would pass it to the search field.
    button->setFocusPolicy(Qt::NoFocus);
    button->setToolTip(action->toolTip());
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

WindowActions::WindowActions(Application& app, QMainWindow& window, DockArea& docks, JobStatus& jobStatus)
    : QObject(&window)
    , m_app(app)
    , m_document(app.document())
    , m_window(window)
    , m_jobStatus(jobStatus)
{
    addFileMenu(docks);
    addEditMenu();
    addViewMenu(docks);
    addWorkbenchMenu(docks);
    addQuantizeMenu();
    addHelpMenu();
    addToolBar();

    updateEnabled();
    connect(&m_document.model, &ModelState::changed, this, &WindowActions::updateEnabled);
    connect(&m_document.result, &ResultState::changed, this, &WindowActions::updateEnabled);
    connect(&m_document.runner, &Runner::taskChanged, this, &WindowActions::updateEnabled);
    connect(&jobStatus, &JobStatus::busyChanged, this, &WindowActions::updateEnabled);
    connect(&app.queue, &ModelQueue::modelsAdded, this, &WindowActions::showQueue);
}

QAction* WindowActions::add(QMenu& menu, const Command& command, const std::function<void()>& trigger)
{
    QAction* action = menu.addAction(command.text, command.shortcut, this, [trigger] {
        finishTyping();
        trigger();
    });
    if (!command.icon.isEmpty())
        action->setIcon(lineIcon(command.icon));
    if (!command.tip.isEmpty())
        action->setToolTip(
            plainToolTip(u"%1 (%2)"_s.arg(command.tip, command.shortcut.toString(QKeySequence::NativeText))));
    m_conditional.emplace_back(action, command.needs);
    return action;
}

void WindowActions::addFileMenu(DockArea& docks)
{
    FileOpener& opener = m_app.opener;
    RecipeFile& recipeFile = m_app.recipeFile;
    Exporter& exporter = m_app.exporter;
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&File"));

    m_open =
        add(menu, {tr("&Open…"), u"open", QKeySequence::Open, Needs::Nothing, tr("Open a model, a recipe or samples")},
            [&] { opener.chooseAndOpen(); });
    m_open->setIconText(tr("Open"));
    add(menu, {tr("Open &Folder…"), {}, {}, Needs::Nothing, tr("Open a model's folder, or a folder of samples")},
        [&] { opener.chooseAndOpenFolder(); });
    add(menu, {tr("Open B&undle…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_O}, [&] { opener.chooseAndOpenBundle(); });
    fillRecentMenu(*menu.addMenu(lineIcon(u"history"), tr("Open &Recent")), opener);
    add(menu, {tr("&Try the Example")}, [&] { opener.tryExample(); });

    menu.addSeparator();
    m_data = menu.addMenu(lineIcon(u"data"), tr("&Data"));
    add(*m_data, {tr("&Calibration Folder…"), u"folder", Qt::CTRL | Qt::Key_D},
        [this] { chooseDataFolder(&m_window, m_document.recipe, calibrationSetting()); });
    add(*m_data, {tr("Calibration &File…"), u"file", Qt::CTRL | Qt::SHIFT | Qt::Key_D},
        [this] { chooseDataFile(&m_window, m_document.recipe, calibrationSetting()); });
    add(*m_data, {tr("&Evaluation Folder…"), u"folder"},
        [this] { chooseDataFolder(&m_window, m_document.recipe, evaluationSetting()); });
    add(*m_data, {tr("E&valuation File…"), u"file"},
        [this] { chooseDataFile(&m_window, m_document.recipe, evaluationSetting()); });
    add(menu, {tr("Re&load Model"), u"reload", Qt::Key_F5, Needs::Model}, [this] { m_document.reloadModel(); });

    menu.addSeparator();
    add(menu, {tr("&Save Recipe"), {}, QKeySequence::Save, Needs::Model}, [&] { recipeFile.save(); });
    add(menu, {tr("Save Recipe &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S, Needs::Model},
        [&] { recipeFile.saveAs(); });
    m_saveBundle = add(menu,
                       {tr("Save &Bundle…"), u"save", Qt::CTRL | Qt::Key_B, Needs::Result,
                        tr("Save the quantized model with its results and recipe")},
                       [&] { exporter.askAndSaveBundle(); });
    m_saveBundle->setIconText(tr("Save Bundle"));
    m_exportReport = add(menu,
                         {tr("Export &PDF…"), u"report", Qt::CTRL | Qt::Key_P, Needs::Result,
                          tr("Write the results as a report to hand over")},
                         [&] { exporter.askAndExportReport(); });
    m_exportReport->setIconText(tr("Export PDF"));
    menu.addAction(docks.graphPane().commands().exportAction());

    menu.addSeparator();
    add(menu, {tr("&Close"), {}, Qt::CTRL | Qt::Key_W, Needs::Anything}, [&] { opener.closeModel(); });
    add(menu, {tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q}, [this] { m_window.close(); })->setMenuRole(QAction::QuitRole);
}

void WindowActions::addEditMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Edit"));
    QAction* undo = m_document.recipe.undoStack()->createUndoAction(this);
    undo->setIcon(lineIcon(u"undo"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = m_document.recipe.undoStack()->createRedoAction(this);
    redo->setIcon(lineIcon(u"redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu.addActions({undo, redo});
    qApp->installEventFilter(this);

    menu.addSeparator();
    add(menu, {tr("&Find Node"), u"search", QKeySequence::Find, Needs::Model}, [this] {
        auto* field = m_window.findChild<SearchField*>();
        field->setFocus(Qt::ShortcutFocusReason);
        field->selectAll();
    });
    add(menu, {tr("&Copy as Command Line"), u"terminal", Qt::CTRL | Qt::SHIFT | Qt::Key_C, Needs::Model},
        [this] { m_app.exporter.copyCommandLine(); });
}

bool WindowActions::eventFilter(QObject* watched, QEvent* event)
{
    // A field keeps these keys even once its text has been applied, when it is that change which the user wants back.
    const auto* field = event->type() == QEvent::ShortcutOverride ? qobject_cast<QLineEdit*>(watched) : nullptr;
    const auto* key = field ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) && field->window() == &m_window
        && !field->isModified();
}

void WindowActions::addViewMenu(DockArea& docks)
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&View"));
    docks.graphPane().commands().fillViewMenu(menu);
    menu.addSeparator();
    QMenu* panels = menu.addMenu(tr("&Panels"));
    docks.fillPanelsMenu(*panels);
    m_conditional.emplace_back(panels->menuAction(), Needs::Anything);
    fillThemeMenu(*menu.addMenu(tr("&Theme")), m_app.appearance);
    fillLanguageMenu(*menu.addMenu(tr("&Language")), m_app);
}

void WindowActions::addWorkbenchMenu(DockArea& docks)
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Workbench"));
    docks.fillWorkbenchMenu(menu);
    for (QAction* action : menu.actions())
        m_conditional.emplace_back(action, Needs::Model);
    menu.addSeparator();
    add(menu, {tr("Find the Preprocessing…"), u"search", Qt::CTRL | Qt::SHIFT | Qt::Key_F, Needs::Model},
        [this] { findPreprocessing(m_document, &m_window); });
}

void WindowActions::addQuantizeMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Quantize"));
    m_quantize = add(menu,
                     {tr("&Quantize"), u"run", Qt::CTRL | Qt::Key_R, Needs::IdleModel,
                      tr("Make the quantized model, and check it against the original")},
                     [this] { m_document.runner.startRun(); });
    m_quantize->setIconText(tr("Quantize"));
    m_target = add(menu,
                   {tr("&Meet My Target…"), u"target", Qt::CTRL | Qt::Key_T, Needs::Model,
                    tr("Set your thresholds, and watch the search for a model that meets them")},
                   [this] { showOnce<TargetDialog>(m_window, m_document); });
    m_target->setIconText(tr("Meet My Target"));
    add(menu, {tr("&Compare with Another Model…"), u"compare", {}, Needs::IdleModel},
        [this] { m_app.opener.chooseAndCompare(); });
    add(menu, {tr("Ca&ncel"), u"stop", Qt::CTRL | Qt::Key_Period, Needs::Job}, [this] {
        if (m_document.runner.isIdle())
            m_jobStatus.cancel();
        else
            m_document.runner.cancel();
    });

    menu.addSeparator();
    add(menu, {tr("&Several Models…"), u"table"}, [this] { showQueue(); });
    add(menu, {tr("&Runtime and Provider…"), u"backend"}, [this] { m_app.target.choose(); });
    fillLibrariesMenu(*menu.addMenu(lineIcon(u"library"), tr("Operator &Libraries")), m_app);
}

void WindowActions::addHelpMenu()
{
    QMenu& menu = *m_window.menuBar()->addMenu(tr("&Help"));
    add(menu, {tr("Show &Log"), u"log"}, [this] { showOnce<LogDialog>(m_window); });
    add(menu, {tr("&About QuantLens"), u"information"}, [this] {
        showOnce<AboutDialog>(m_window);
    })->setMenuRole(QAction::AboutRole);
}

void WindowActions::addToolBar()
{
    QToolBar* bar = m_window.addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addAction(m_open);

    QAction* data = bar->addAction(m_data->icon(), tr("Data"));
    data->setToolTip(tr("Choose the samples"));
    connect(data, &QAction::triggered, this, [this, button = bar->widgetForAction(data)] {
        m_data->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    bar->addSeparator();

    for (const auto& [box, letters] :
         {std::pair(makeBackendField(m_document.recipe), 10), std::pair(makePresetField(m_document.recipe), 7)}) {
        box->setMinimumContentsLength(letters);
        QLabel* label = makePlainLabel(box->accessibleName());
        label->setIndent(spacing::tight);
        bar->addWidget(label);
        bar->addWidget(box);
    }
    bar->addSeparator();
    bar->addWidget(makePrimaryButton(m_quantize));
    bar->addAction(m_target);
    bar->addSeparator();
    bar->addActions({m_saveBundle, m_exportReport});

    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    auto* search = new SearchField(m_document);
    search->setMaximumWidth(280);
    m_conditional.emplace_back(bar->addWidget(search), Needs::Model);
}

void WindowActions::showQueue()
{
    const auto* dialog = showOnce<QueueDialog>(m_window, m_app.queue);
    connect(dialog, &QueueDialog::openRequested, &m_app.opener, &FileOpener::open, Qt::UniqueConnection);
    connect(dialog, &QueueDialog::saveRequested, &m_app.exporter, &Exporter::askAndSaveBundles, Qt::UniqueConnection);
}

bool WindowActions::isMet(Needs needs) const
{
    const bool idle = m_document.runner.isIdle();
    switch (needs) {
    case Needs::Nothing:
        return true;
    case Needs::Anything:
        return m_document.model.current() || m_document.result.bundle();
    case Needs::Model:
        return m_document.model.current() != nullptr;
    case Needs::IdleModel:
        return m_document.model.current() && idle;
    case Needs::Result:
        return m_document.result.bundle() != nullptr;
    case Needs::Job:
        return !idle || m_jobStatus.isBusy();
    }
    return false;
}

void WindowActions::updateEnabled()
{
    for (const auto& [action, needs] : m_conditional)
        action->setEnabled(isMet(needs));
}

} // namespace ql
