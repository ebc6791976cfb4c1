#include "ui/settings/preprocessing_dialog.h"

#include "core/base/format.h"
#include "core/data/pictures/preprocessing_presets.h"
#include "core/trial/conventions/preprocessing_search.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/confirmed_preprocessing.h"
#include "ui/document/document.h"
#include "ui/document/trial_state.h"
#include "ui/settings/ranking_model.h"
#include "ui/settings/sample_preview.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTreeView>

namespace ql {

PreprocessingJob::PreprocessingJob(Document& document)
    : Job(&document)
{
}

PreprocessingDialog::PreprocessingDialog(Document& document, QWidget* parent)
    : QDialog(parent)
    , m_document(document)
    , m_job(document.part<PreprocessingJob>())
    , m_model(new PreprocessingRankingModel(this))
    , m_table(new QTreeView)
    , m_preview(new SamplePreview(140))
    , m_explanation(narrowable(makePlainLabel()))
    , m_description(narrowable(makeHintLabel()))
    , m_warnings(narrowable(makePlainLabel()))
    , m_warningRow(
          makePane(makeRow({{new IconLabel(severityIcon(Severity::Warning), 16), 0, Qt::AlignTop}, {m_warnings, 1}})))
    , m_pictures(new QComboBox)
    , m_progress(new QProgressBar)
    , m_stage(new ElidedLabel)
    , m_stop(new QPushButton(lineIcon(u"stop"), tr("&Stop")))
{
    setWindowTitle(tr("Find the Preprocessing"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const int count :
         {usualRankingPictures / 4, usualRankingPictures, 4 * usualRankingPictures, 16 * usualRankingPictures})
        m_pictures->addItem(formatCount(count), count);
    m_pictures->setCurrentIndex(m_pictures->findData(usualRankingPictures));
    setUpTable();
    layOut();

    connect(m_pictures, &QComboBox::currentIndexChanged, this, &PreprocessingDialog::start);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_job.cancel();
        showWarnings({tr("Stopped early. The figures are those of the pictures so far, and other ways of resizing were "
                         "not compared.")});
    });
    connect(&m_job, &Job::progressed, this, [this](const Message& stage, double fraction) {
        m_stage->setText(stage.text());
        m_progress->setValue(qRound(fraction * m_progress->maximum()));
    });
    connect(&m_job, &Job::failed, this, [this](const Error& error) { showWarnings({error.text()}); });
    connect(&m_job, &Job::finished, this, &PreprocessingDialog::showRunning);
    connect(&document.samples, &SampleState::changed, this, &PreprocessingDialog::start);
    connect(&document.model, &ModelState::changed, this, &QDialog::reject);
    start();
}

PreprocessingDialog::~PreprocessingDialog()
{
    // Once it has closed, the job may be another dialog's.
    if (isVisible())
        m_job.cancel();
}

void PreprocessingDialog::setUpTable()
{
    m_table->setModel(m_model);
    m_table->setAccessibleName(tr("Ways of preparing pictures"));
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    m_table->setAllColumnsShowFocus(true);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(PreprocessingRankingModel::Resize, QHeaderView::Stretch);
    connect(m_table, &QTreeView::doubleClicked, this, &QDialog::accept);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const RankedPreprocessing* row = selected(); row && !m_updating) {
            m_chosen = row->candidate.lead();
            showSelected();
        }
    });
}

void PreprocessingDialog::layOut()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_confirm = buttons->addButton(tr("Use and &Confirm"), QDialogButtonBox::AcceptRole);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_stop->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QLabel* count = makePlainLabel(tr("&Pictures, at most"));
    count->setBuddy(m_pictures);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));

    const int letter = fontMetrics().horizontalAdvance(u'n');
    QWidget* side = makePane(makeColumn({{m_preview}, {m_description}, {Stretch(), 1}}));
    side->setFixedWidth(38 * letter);
    QHBoxLayout* foot = makeRow({{count}, {m_pictures}, {m_progress}, {m_stop}, {m_stage}, {Stretch(), 1}, {buttons}});
    setLayout(makeColumn(
        {{m_explanation}, {m_warningRow}, {makeRow({{m_table, 1}, {side}}, {.spacing = spacing::wide}), 1}, {foot}},
        {2 * panelMargins, spacing::normal}));
    resize(168 * letter, 32 * fontMetrics().height());
    m_confirm->setDefault(true);
    m_table->setFocus();
}

void PreprocessingDialog::start()
{
    const SampleState& data = m_document.samples;
    const std::shared_ptr<const TriedSample> tried = m_document.part<TrialState>().sample();
    const SamplesPtr evaluation = data.evaluation() || data.calibration() || !tried ? data.evaluation() : tried->origin;
    m_job.cancel();
    showRanking({});
    if (data.isOpening()) {
        m_explanation->setText(tr("Reading the data…"));
    } else if (!m_document.model.source() || (!evaluation && !data.calibration())) {
        showWarnings(
            {data.error()
                 ? data.error()->text()
                 : tr("There are no pictures to run the model on. Drop a folder of them on the window first.")});
    } else {
        const Recipe& recipe = m_document.recipe.current();
        PreprocessingSearch search{recipe.data, recipe.taskChoice, m_document.runtime.options(),
                                   m_pictures->currentData().toInt()};
        m_job.start(
            [this, &job = m_job, search, model = m_document.model.source(), calibration = data.calibration(),
             evaluation](const Progress& progress) mutable {
                search.onRanking = [&](const PreprocessingRanking& ranking) {
                    job.post(progress, [this, ranking] { showRanking(ranking); });
                };
                return rankPreprocessing(*model, *samplesToRankOn(calibration, evaluation), search, progress);
            },
            [this](const PreprocessingRanking& ranking) { showRanking(ranking); });
    }
    showRunning();
}

void PreprocessingDialog::showRanking(const PreprocessingRanking& ranking)
{
    const QScopedValueRollback updating(m_updating, true);
    m_model->setRanking(ranking);
    for (const int column : {PreprocessingRankingModel::Figure, PreprocessingRankingModel::Pictures})
        m_table->setColumnHidden(column, ranking.measure == RankingMeasure::None);
    const auto chosen =
        std::ranges::find(ranking.rows, m_chosen, [](const RankedPreprocessing& row) { return row.candidate.lead(); });
    // Without a suggestion no row is selected, so that Enter does not confirm what nothing speaks for.
    if (chosen != ranking.rows.end())
        m_table->setCurrentIndex(m_model->index(static_cast<int>(chosen - ranking.rows.begin()), 0));
    else if (ranking.suggested)
        m_table->setCurrentIndex(m_model->index(static_cast<int>(*ranking.suggested), 0));

    m_explanation->setText(ranking.measure == RankingMeasure::None
                               ? tr("The common ways of preparing pictures, not ranked.")
                               : explainRanking(ranking).text());
    QStringList warnings;
    for (const Notice& notice : ranking.notices)
        warnings << notice.message.text();
    showWarnings(warnings);
    showSelected();
}

const RankedPreprocessing* PreprocessingDialog::selected() const
{
    const QModelIndexList rows = m_table->selectionModel()->selectedRows();
    return rows.isEmpty() ? nullptr : &m_model->ranking().rows.at(rows.front().row());
}

void PreprocessingDialog::showSelected()
{
    const RankedPreprocessing* row = selected();
    m_confirm->setEnabled(row && row->failure.isEmpty());
    m_description->setText(row ? describePreprocessing(row->candidate.lead()).text()
                               : tr("Select a row to see what the model gets."));
    if (row)
        m_preview->setSamples(m_model->ranking().pictures, row->candidate.inputs.front());
    else
        m_preview->setSamples(nullptr);
}

void PreprocessingDialog::showRunning()
{
    if (m_stop->hasFocus() && !m_job.isRunning())
        m_table->setFocus();
    m_progress->setValue(0);
    m_stage->clear();
    m_progress->setVisible(m_job.isRunning());
    m_stop->setVisible(m_job.isRunning());
}

void PreprocessingDialog::showWarnings(const QStringList& lines)
{
    m_warnings->setText(lines.join(u'\n'));
    m_warningRow->setVisible(!lines.isEmpty());
}

void PreprocessingDialog::done(int result)
{
    if (result == Accepted && !m_confirm->isEnabled())
        return;
    m_document.samples.disconnect(this);
    m_job.cancel();
    if (result == Accepted) {
        const auto settings = settingsToConfirm(selected()->candidate, m_document.result.bundle().get());
        m_document.recipe.edit(tr("Confirm Preprocessing"),
                               [&](Recipe& recipe) { recipe.data.preprocessing = settings; });
        m_document.reporter.reportStatus(tr("The preprocessing is confirmed: %1.").arg(m_description->text()));
    }
    QDialog::done(result);
}

} // namespace ql
