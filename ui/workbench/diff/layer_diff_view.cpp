#include "ui/workbench/diff/layer_diff_view.h"

#include "core/analysis/deployment_warnings.h"
#include "core/base/format.h"
#include "core/browse/captions.h"
#include "ui/common/empty_state.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"
#include "ui/document/trial_state.h"
#include "ui/results/figure_cells.h"
#include "ui/results/figure_table.h"
#include "ui/results/panel_widgets.h"
#include "ui/workbench/diff/diff_state.h"
#include "ui/workbench/diff/diff_wording.h"

#include <QComboBox>
#include <QStackedWidget>

namespace ql {
namespace {

/// More would hardly move the figures.
constexpr size_t mostDiffSamples = 16;

/// Spread evenly over the data.
SamplesPtr fewOfSamples(const SamplesPtr& samples)
{
    return samples->size() <= mostDiffSamples ? samples : spreadSubset(*samples, mostDiffSamples);
}

FigureCell comparedSqnrCell(const ComparedValue& value)
{
    FigureCell cell = value.error ? sqnrCell(value.error->sqnrDb) : FigureCell();
    if (value.shapes || value.unequal > 0) {
        const QString text = value.shapes ? LayerDiffView::tr("Other shape")
                           : value.error  ? u"NaN/∞"_s
                                          : LayerDiffView::tr("Other text");
        cell = {.text = text, .value = -exactSqnrDb};
    }
    cell.toolTip = comparedValueText(value);
    return cell;
}

} // namespace

LayerDiffView::LayerDiffView(Document& document)
    : m_document(document)
    , m_state(document.part<DiffState>())
    , m_source(new QComboBox)
    , m_pages(new QStackedWidget)
    , m_empty(new EmptyState(u"layers", {}, {}))
    , m_summary(narrowable(makePlainLabel()))
    , m_notes(narrowable(makeHintLabel()))
    , m_table(new FigureTable(tr("Layers of both models")))
{
    m_source->setAccessibleName(tr("Samples to compare on"));
    // Long names begin alike.
    m_table->setTextElideMode(Qt::ElideLeft);
    m_pages->addWidget(m_empty);
    m_pages->addWidget(makePane(
        makeColumn({{makeColumn({{m_summary}, {m_notes}}, {stripMargins, spacing::tight})}, {m_table, 1}}, noGaps)));
    setLayout(makeColumn({{makeRow({{m_source, 1}}, toolRowGaps)}, {m_pages, 1}}, noGaps));

    m_document.reporter.watchProgress(m_job);
    connect(&m_job, &Job::failed, this,
            [this](const Error& error) { showMessage(tr("The layers were not compared"), error.text()); });
    connect(&m_job, &Job::cancelled, this,
            [this] { showMessage(tr("The layers were not compared"), {}, tr("Compare")); });
    connect(m_empty, &EmptyState::actionTriggered, this, [this] {
        m_samples.reset();
        compare();
    });
    for (const auto signal : {&FigureTable::rowChosen, &FigureTable::rowOpened})
        connect(m_table, signal, this, [this](size_t row) { m_state.reveal(m_values[row].nodes); });
    connect(m_source, &QComboBox::currentIndexChanged, this, &LayerDiffView::compare);
    connect(&m_state, &DiffState::changed, this, &LayerDiffView::compare);
    connect(&document.samples, &SampleState::changed, this, &LayerDiffView::offerSamples);
    connect(&document.part<TrialState>(), &TrialState::sampleChanged, this, &LayerDiffView::offerSamples);
    offerSamples();
}

void LayerDiffView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    compare();
}

void LayerDiffView::offerSamples()
{
    const std::shared_ptr<const TriedSample> tried = m_document.part<TrialState>().sample();
    const QString chosen = m_source->currentText();
    const QSignalBlocker blocker(m_source);
    m_source->clear();
    m_offered.clear();
    for (const auto& [title, samples] :
         {std::pair(tr("Evaluation data"), m_document.samples.evaluation()),
          {tr("Calibration data"), m_document.samples.calibration()},
          {tr("The tried sample"), tried ? tried->samples->subset({tried->sample}) : nullptr}}) {
        if (samples && samples->size() > 0) {
            m_source->addItem(title);
            m_offered.push_back(samples);
        }
    }
    m_source->setCurrentIndex(std::max(m_source->findText(chosen), 0));
    m_source->setHidden(m_offered.empty());
    compare();
}

void LayerDiffView::compare()
{
    const SamplesPtr samples = m_offered.empty() ? nullptr : m_offered[m_source->currentIndex()];
    if (m_diff && m_diff == m_state.diff() && samples && m_samples == samples)
        return;
    m_job.cancel();
    m_table->setTable(0, {});
    m_values.clear();
    m_samples.reset();
    m_diff = m_state.diff();
    if (!samples)
        showMessage(tr("Samples are needed"),
                    tr("Drop data on the window or try a sample, to see where the values of the two models part."));
    if (!samples || !m_diff || !isVisible())
        return;
    m_samples = samples;
    m_job.start(
        [diff = m_diff, side = m_state.openSide(), samples,
         runtime = m_document.runtime.options()](const Progress& progress) {
            return diffLayers(*diff, side, *fewOfSamples(samples), runtime,
                              progress.stage(Message::tr("Comparing the layers"), 0, 1));
        },
        [this](LayerDiff layers) { showLayers(std::move(layers)); });
    showMessage(tr("Running both models…"), {});
}

void LayerDiffView::showMessage(const QString& title, const QString& hint, const QString& action)
{
    m_empty->setText(title, hint);
    m_empty->setAction(action);
    m_pages->setCurrentWidget(m_empty);
}

void LayerDiffView::showLayers(LayerDiff layers)
{
    QStringList summary{partingSummary(layers)};
    const auto worstOutput = std::ranges::min_element(layers.outputs, {}, [](const ComparedValue& output) {
        return comparedSqnrCell(output).value.value_or(exactSqnrDb);
    });
    if (layers.firstParted() && worstOutput != layers.outputs.end())
        summary.append(tr("Output %1: %2.").arg(displayText(worstOutput->name), comparedValueText(*worstOutput)));
    m_summary->setText(summary.join(u'\n'));
    QStringList notes{tr("Both models ran on %n sample(s).", nullptr, static_cast<int>(layers.samples))};
    for (const Notice& notice : layers.notices)
        notes.append(notice.message.text());
    m_notes->setText(notes.join(u' '));

    const size_t firstOutput = layers.layers.size();
    const std::optional<size_t> parted =
        layers.firstParted() ? std::optional<size_t>(layers.firstParted() - layers.layers.data()) : std::nullopt;
    m_values = std::move(layers.layers);
    m_values.insert(m_values.end(), layers.outputs.begin(), layers.outputs.end());
    const auto nameCell = [this, firstOutput, parted](size_t row) {
        const QString name = displayText(m_values[row].name);
        return FigureCell{.text = row < firstOutput ? name : tr("Output %1").arg(name),
                          .value = static_cast<double>(row),
                          .icon = row == parted ? lineIcon(u"warning", Tone::Warning) : QIcon(),
                          .toolTip = name + u'\n' + displayText(m_values[row].op)};
    };
    using enum FigureColumn::Kind;
    m_table->setTable(
        m_values.size(),
        {{tr("Layer"), Name, tr("Sorts in the order of execution."), nameCell},
         {u"SQNR"_s, Bar, sqnrExplanation(), [this](size_t row) { return comparedSqnrCell(m_values[row]); }},
         {tr("Max error"), Number, {}, [this](size_t row) {
              return m_values[row].error ? numberCell(m_values[row].error->maxAbsError) : FigureCell();
          }}});
    m_pages->setCurrentIndex(1);
    m_table->chooseRow(parted);
    m_table->scrollTo(m_table->currentIndex(), QAbstractItemView::PositionAtCenter);
}

} // namespace ql
