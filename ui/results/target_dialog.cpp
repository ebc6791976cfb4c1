#include "ui/results/target_dialog.h"

#include "core/analysis/target_scope.h"
#include "core/backend/backend.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/draw/result_charts.h"
#include "ui/forms/settings_form.h"
#include "ui/forms/shared_fields.h"
#include "ui/forms/task_fields.h"
#include "ui/plots/plot_widget.h"
#include "ui/results/panel_widgets.h"
#include "ui/results/search_outcome.h"

#include <QProgressBar>
#include <QPushButton>

namespace ql {
namespace {

constexpr int searchProgressSteps = 1000;

/// Plots the task's figure, unless the user has set a limit only on another.
TradeOff tradeOffForTarget(const Document& document, const std::vector<SearchPoint>& points)
{
    const Thresholds& thresholds = document.recipe.current().thresholds;
    const std::optional<Task> task = judgedTask(document);
    const std::vector<MeasuredMetric> measured = measuredMetrics(points.empty() ? Figures() : points.front().figures);
    if (thresholds.minAgreement && !thresholds.minScore && task == Task::Generation && !points.empty())
        return {.metric = &metricOf(metric_keys::agreement), .target = thresholds.minAgreement};
    const auto limited = std::ranges::find_if(
        measured, [&](const MeasuredMetric& one) { return one.metric->limit && thresholds.*one.metric->limit; });
    if (limited != measured.end() && !thresholds.minScore)
        return {.metric = limited->metric, .target = thresholds.*limited->metric->limit};

    // The metrics are in the order in which tasks lead.
    const auto main = std::ranges::find_if(measured, [&](const MeasuredMetric& one) {
        return one.metric->mainOf && one.metric->mainOf == task.value_or(*one.metric->mainOf);
    });
    if (main == measured.end())
        return {};
    TradeOff tradeOff{.metric = main->metric,
                      .target = thresholds.minScore ? thresholds.minScore : defaultScoreLimit(document, *main->metric)};
    // That is what a classifier's search aims at.
    if (main->metric->mainOf == Task::Classification && !thresholds.minAgreement
        && figureOf(points.front().figures, metric_keys::agreementWithoutTies))
        tradeOff.metric = &metricOf(metric_keys::agreementWithoutTies);
    return tradeOff;
}

} // namespace

TargetDialog::TargetDialog(Document& document, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_form(makeForm())
    , m_bySize(new PlotWidget)
    , m_bySpeed(new PlotWidget)
    , m_status(new ToneBox)
    , m_headline(makeHeadingLabel({}))
    , m_detail(makePlainLabel())
    , m_progress(new QProgressBar)
    , m_start(new QPushButton(lineIcon(u"target"), tr("Search")))
    , m_keepBest(new QPushButton(lineIcon(u"stop"), tr("Stop and keep the best")))
    , m_cancel(new QPushButton(tr("Cancel search")))
{
    setWindowTitle(tr("Meet My Target"));
    auto* status = new QVBoxLayout(m_status);
    status->setSpacing(spacing::tight);
    for (QLabel* label : {m_headline, m_detail}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        status->addWidget(label);
    }
    m_detail->setMinimumHeight(2 * fontMetrics().lineSpacing());

    QHBoxLayout* top = makeRow({{m_form}, {m_bySize, 1}, {m_bySpeed, 1}});
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(spacing::normal);
    layout->addLayout(top, 1);
    layout->addWidget(m_status);
    layout->addLayout(makeButtons());
    resize(980, 460);

    follow();
    showTask();
    showPoints();
}

QWidget* TargetDialog::makeForm()
{
    auto* form = new SettingsForm;
    addTaskFields(m_document, *form);
    addThresholdFields(m_document, *form);
    form->addField(makeSearchTimeField(m_document.recipe));
    form->setFixedWidth(fontMetrics().horizontalAdvance(u'n') * 40);
    return form;
}

QLayout* TargetDialog::makeButtons()
{
    m_progress->setRange(0, searchProgressSteps);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_keepBest->setToolTip(plainToolTip(tr("End the search now, and finish with the best candidate so far.")));
    m_cancel->setToolTip(plainToolTip(tr("End the search, and keep nothing of it.")));
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_start, &QPushButton::clicked, this, &TargetDialog::start);
    connect(m_cancel, &QPushButton::clicked, &m_document.runner, &Runner::cancel);
    connect(m_keepBest, &QPushButton::clicked, this, [this] {
        m_stoppedEarly = true;
        m_keepBest->setEnabled(false);
        m_document.runner.finishSearchEarly();
    });

    auto* row = new QHBoxLayout;
    row->addWidget(m_progress, 1);
    row->addStretch();
    for (QPushButton* button : {m_start, m_keepBest, m_cancel, close}) {
        // Enter ends the editing of a field, and must not also start or stop a search.
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    return row;
}

void TargetDialog::follow()
{
    connect(&m_document.runner, &Runner::taskChanged, this, &TargetDialog::showTask);
    connect(&m_document.samples, &SampleState::changed, this, &TargetDialog::showTask);
    connect(&m_document.recipe, &RecipeEditor::changed, this, &TargetDialog::showPoints);
    connect(&m_document.runner, &Runner::searchPointsChanged, this, &TargetDialog::showPoints);
    connect(&m_document.runner, &Runner::progressed, this, [this](const Message& stage, double fraction) {
        if (!m_isSearching)
            return;
        m_headline->setText(stage.text());
        m_progress->setValue(qRound(fraction * searchProgressSteps));
    });
    connect(&m_document.result, &ResultState::changed, this, [this] {
        if (const BundlePtr bundle = m_document.result.bundle(); bundle && std::exchange(m_isSearching, false))
            showStatus(searchOutcome(bundle->result, m_stoppedEarly));
        showPoints();
    });
    connect(&m_document.reporter, &Reporter::errorReported, this, [this](const Error& error) {
        if (std::exchange(m_isSearching, false))
            showStatus({Tone::Failure, tr("The search could not be done"), error.text()});
    });
}

void TargetDialog::start()
{
    m_start->setFocus();
    m_stoppedEarly = false;
    m_document.runner.startSearch();
}

void TargetDialog::showTask()
{
    const bool searching = m_document.runner.task() == Runner::Task::Searching;
    const bool hasData = !m_document.recipe.current().calibrationPath.isEmpty();
    if (searching && !m_isSearching) {
        m_progress->setValue(0);
        showStatus({Tone::Accent, tr("Searching"), {}});
    } else if (!searching && m_isSearching) {
        showStatus({Tone::Muted, tr("The search was cancelled"), tr("Nothing of it was kept.")});
    } else if (!hasData) {
        showStatus({Tone::Warning, tr("The search needs calibration data"),
                    tr("Close this dialog, and drop a folder of pictures, an array or a text file on the window.")});
    } else if (!m_hadData) {
        showStatus(
            {Tone::Muted, tr("Say what the model must reach"),
             tr("Where a first attempt misses, QuantLens gives more precision to as few layers as it can. The presets "
                "Balanced and Best do that in every run; here you can watch it, stop it, and keep its choices as "
                "rules. It "
                "chooses on calibration data, and the verdict comes from the evaluation samples.")});
    }
    m_hadData = hasData;
    m_isSearching = searching;
    m_form->setEnabled(!searching);
    m_start->setVisible(!searching);
    // Typing a target starts a check, which the search makes needless.
    m_start->setEnabled(hasData && m_document.model.current()
                        && (m_document.runner.isIdle() || m_document.runner.task() == Runner::Task::Checking));
    m_keepBest->setEnabled(!m_stoppedEarly);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_progress, m_keepBest, m_cancel})
        widget->setVisible(searching);
}

void TargetDialog::showPoints()
{
    std::vector<SearchPoint> found = m_document.runner.searchPoints();
    const std::shared_ptr<const Backend> backend = m_document.backend.current();
    m_bySpeed->setVisible(!backend || hasSpeedEstimates(*backend));
    if (backend)
        dropGroundlessEstimates(found, *backend);
    std::vector<TradeOffPoint> points;
    std::optional<int> chosen;
    for (const SearchPoint& point : found) {
        if (point.chosen)
            chosen = static_cast<int>(points.size());
        points.push_back({searchPointText(point), point.meetsTarget ? Verdict::Passed : Verdict::Failed, point.figures,
                          point.sizeBytes,
                          m_bySpeed->isHidden() ? std::nullopt : std::optional(point.estimatedSpeedup)});
    }
    TradeOff tradeOff = tradeOffForTarget(m_document, found);
    const BundlePtr bundle = m_document.result.bundle();
    const bool firstAttemptHeld = !m_isSearching && bundle && !m_document.result.isStale()
                               && bundle->result.searchAim == SearchAim::TheseLimits && bundle->result.search.empty()
                               && !bundle->result.notice(kinds::targetNotMet);
    const auto plot = [&](PlotWidget& widget) {
        Chart chart = tradeOffChart(points, tradeOff);
        if (firstAttemptHeld)
            chart.emptyText = tr("No search was needed.");
        widget.setChart(std::move(chart));
    };
    plot(*m_bySize);
    tradeOff.cost = TradeOff::Cost::EstimatedSpeed;
    plot(*m_bySpeed);
    m_bySize->setMarkedId(chosen);
    m_bySpeed->setMarkedId(chosen);
    if (m_isSearching && !points.empty())
        m_detail->setText(tr("Candidate %1: %2").arg(QString::number(points.size()), points.back().label));
}

void TargetDialog::showStatus(const SearchVerdict& status)
{
    m_status->setTone(status.tone);
    m_status->setAccessibleName(status.headline);
    m_status->setAccessibleDescription(status.detail);
    m_headline->setText(status.headline);
    m_detail->setText(status.detail);
}

} // namespace ql
