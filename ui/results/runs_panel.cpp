#include "ui/results/runs_panel.h"

#include "core/bundle/history.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/draw/result_charts.h"
#include "ui/plots/plot_widget.h"
#include "ui/results/figure_cells.h"
#include "ui/results/figure_table.h"
#include "ui/results/panel_widgets.h"
#include "ui/results/run_table.h"

#include <QMessageBox>
#include <QToolButton>

namespace ql {
namespace {

/// A saved copy of a run has another folder, and one model may be checked twice in a second.
bool isSameRun(const Bundle& one, const Bundle& other)
{
    return one.result.created.toSecsSinceEpoch() == other.result.created.toSecsSinceEpoch()
        && one.result.quantizedModel.sha256 == other.result.quantizedModel.sha256
        && one.recipe.thresholds == other.recipe.thresholds
        && one.recipe.taskChoice.task == other.recipe.taskChoice.task;
}

TradeOffPoint tradeOffOfRun(const Bundle& run, size_t number)
{
    const RunResult& result = run.result;
    TradeOffPoint point{.label = RunsPanel::tr("Run %1: %2").arg(QString::number(number), runSettingsText(run)),
                        .verdict = result.judgement.verdict,
                        .sizeBytes = result.quantizedModel.sizeBytes};
    if (result.parity)
        point.figures = result.parity->figures;
    if (result.latency)
        point.speedup = result.latency->speedup;
    return point;
}

} // namespace

RunsPanel::RunsPanel(Document& document)
    : ResultPanel(document, u"history", tr("Every run of this model is kept here, so that you can go back to it."))
    , m_table(new FigureTable(tr("Runs")))
    , m_bySize(new PlotWidget)
    , m_bySpeed(new PlotWidget)
    , m_show(new QAction(lineIcon(u"plot"), tr("Show results"), this))
    , m_restore(new QAction(lineIcon(u"history"), tr("Go back to this run"), this))
    , m_delete(new QAction(lineIcon(u"remove"), tr("Delete…"), this))
{
    addToolRow();
    auto* plots = new PaneGroup({{m_bySize, 1}, {m_bySpeed, 1}});
    contentLayout().addWidget(new PaneGroup({{m_table, 4}, {plots, 3}}, PaneGroup::StacksWhenTall));

    m_table->insertActions(m_table->actions().first(), {m_show, m_restore, m_delete});
    for (PlotWidget* plot : {m_bySize, m_bySpeed})
        connect(plot, &PlotWidget::pointClicked, this, &RunsPanel::choose);
    connect(m_table, &FigureTable::rowChosen, this, &RunsPanel::choose);
    connect(m_table, &FigureTable::rowOpened, m_show, &QAction::trigger);
    connect(m_show, &QAction::triggered, this, &RunsPanel::showChosenRun);
    connect(m_restore, &QAction::triggered, this, [this] { this->document().openBundle(chosenRun().folder); });
    connect(m_delete, &QAction::triggered, this, &RunsPanel::deleteChosenRun);
    connect(&document.runner, &Runner::historyChanged, this, &RunsPanel::refill);
    connect(&document.model, &ModelState::changed, &m_loadJob, &Job::cancel);
    for (Job* job : {&m_listJob, &m_loadJob, &m_deleteJob})
        connect(job, &Job::failed, &document.reporter, &Reporter::reportError);
}

void RunsPanel::addToolRow()
{
    m_show->setToolTip(plainToolTip(tr("Show this run in every tab, and leave the settings as they are.")));
    m_restore->setToolTip(plainToolTip(tr("Show this run and take over its settings. This can be undone.")));
    m_delete->setToolTip(plainToolTip(tr("Remove this run from the list. Copies that you saved stay.")));
    contentLayout().addLayout(makeRow({{makeActionButton(m_show)},
                                       {makeActionButton(m_restore)},
                                       {makeActionButton(m_delete)},
                                       {Stretch()},
                                       {makeActionButton(m_table->exportAction())}},
                                      toolRowGaps));
}

void RunsPanel::fillWithoutResult()
{
    ResultPanel::fillWithoutResult();
    fill();
}

void RunsPanel::fill()
{
    m_listJob.start(
        [path = document().recipe.current().modelPath, shown = bundle()](const Progress&) {
            std::vector<BundlePtr> runs = path.isEmpty() ? std::vector<BundlePtr>() : RunHistory().runsOf(path);
            if (shown && std::ranges::none_of(runs, [&](const BundlePtr& run) { return isSameRun(*run, *shown); }))
                runs.insert(runs.begin(), shown);
            return runs;
        },
        [this](std::vector<BundlePtr> runs) { listRuns(std::move(runs)); });
}

void RunsPanel::listRuns(std::vector<BundlePtr> runs)
{
    m_runs = std::move(runs);
    std::optional<size_t> onShow;
    std::vector<TradeOffPoint> points;
    for (size_t row = 0; row < m_runs.size(); ++row) {
        points.push_back(tradeOffOfRun(*m_runs[row], m_runs.size() - row));
        if (!onShow && isOnShow(*m_runs[row]))
            onShow = row;
    }
    m_table->setTable(m_runs.size(), runColumns(m_runs, onShow));
    if (m_runs.empty()) {
        ResultPanel::fillWithoutResult();
        return;
    }
    TradeOff tradeOff;
    if (const RunResult& shown = m_runs[onShow.value_or(0)]->result; shown.parity)
        tradeOff = {.metric = &mainMetricOf(*shown.parity), .target = mainLimitOf(shown)};
    m_bySize->setChart(tradeOffChart(points, tradeOff));
    tradeOff.cost = TradeOff::Cost::Speed;
    m_bySpeed->setChart(tradeOffChart(points, tradeOff));
    showContent();
    choose(onShow.value_or(0));
}

void RunsPanel::choose(size_t run)
{
    m_table->chooseRow(run);
    m_bySize->setMarkedId(run);
    m_bySpeed->setMarkedId(run);
    followDocument();
}

void RunsPanel::followDocument()
{
    const bool isSaved = m_table->chosenRow() && !chosenRun().folder.isEmpty();
    const bool isAnother = isSaved && !isOnShow(chosenRun());
    // The nodes of a run on an earlier version of the file, or with other edits, are not the open model's.
    const bool fitsModel = isAnother && chosenRun().recipe.edits == document().recipe.current().edits
                        && (!bundle() || chosenRun().result.floatModel.sha256 == bundle()->result.floatModel.sha256);
    m_show->setEnabled(fitsModel);
    m_restore->setEnabled(isSaved);
    m_delete->setEnabled(isAnother);
}

bool RunsPanel::isOnShow(const Bundle& run) const
{
    return bundle() && isSameRun(run, *bundle());
}

const Bundle& RunsPanel::chosenRun() const
{
    return *m_runs[m_table->chosenRow().value_or(0)];
}

void RunsPanel::showChosenRun()
{
    m_loadJob.start([folder = chosenRun().folder](const Progress& progress) { return loadBundle(folder, progress); },
                    [this](BundlePtr run) { document().showBundle(std::move(run)); });
}

void RunsPanel::deleteChosenRun()
{
    auto* question = new QMessageBox(QMessageBox::Question, tr("Delete Run"),
                                     tr("Delete this run and its quantized model? Copies that you saved stay."),
                                     QMessageBox::Yes | QMessageBox::Cancel, this);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question, &QDialog::finished, this, [this, folder = chosenRun().folder](int answer) {
        if (answer == QMessageBox::Yes)
            m_deleteJob.start([folder](const Progress&) { RunHistory().remove(folder); }, [this] { refill(); });
    });
    question->open();
}

} // namespace ql
