#include "ui/results/outputs_panel.h"

#include "core/analysis/sample_descriptions.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/results/output_details.h"
#include "ui/results/panel_widgets.h"
#include "ui/results/sample_browser.h"
#include "ui/results/task_plots.h"
#include "ui/results/task_summary.h"

#include <QActionGroup>
#include <QEvent>

namespace ql {
namespace {

/// A bundle is a file like any other, and may name samples that the data does not have.
bool listsOnlySamplesBelow(const TaskEvidence& evidence, Task task, size_t count)
{
    const auto fits = [&](const ListedItem& item) {
        return (task != Task::Embedding && task != Task::Ranking) || !item.text.isEmpty()
            || static_cast<size_t>(item.prediction.index) < count;
    };
    return std::ranges::all_of(evidence.disagreements, [&](const Disagreement& one) {
        return one.sample < count && std::ranges::all_of(one.floatItems, fits)
            && std::ranges::all_of(one.quantizedItems, fits);
    });
}

} // namespace

OutputsPanel::OutputsPanel(Document& document)
    : ResultPanel(document, u"compare", tr("Press Quantize to see where the two models' answers differ."))
    , m_sentence(narrowable(makeHeadingLabel({}, 1.15)))
    , m_summary(new TaskSummary(document))
    , m_samples(new SampleBrowser(document))
    , m_plots(new TaskPlots)
    , m_details(new OutputDetails(document))
    , m_pages(makePane(makeColumn({{m_samples, 1}, {m_plots, 1}, {m_details, 1}}, {.spacing = 1})))
    , m_chosenPage(m_samples)
{
    m_sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
    contentLayout().addLayout(makeRow({{m_sentence, 1}, {makePageButtons()}}, toolRowGaps));
    contentLayout().addWidget(new PaneGroup({{makeScrollPane(m_summary), 27}, {m_pages, 73}}), 1);
    // The plots join the samples only where there is room, so they must not ask for any.
    m_pages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_pages->installEventFilter(this);
    arrangePages();

    connect(&document.samples, &SampleState::changed, this, &OutputsPanel::describeFromData);
}

QLayout* OutputsPanel::makePageButtons()
{
    auto* choices = new QActionGroup(this);
    QHBoxLayout* row = makeRow({}, noGaps);
    const auto addPage = [&](QWidget* page, QStringView icon, const QString& title) {
        QAction* choice = choices->addAction(lineIcon(icon), title);
        choice->setCheckable(true);
        choice->setChecked(page == m_chosenPage);
        connect(choice, &QAction::triggered, page, [this, page] {
            m_chosenPage = page;
            arrangePages();
        });
        row->addWidget(makeActionButton(choice));
    };
    addPage(m_samples, u"image", tr("Worst samples"));
    addPage(m_plots, u"plot", tr("Plots"));
    addPage(m_details, u"table", tr("Each output"));
    return row;
}

void OutputsPanel::fill()
{
    m_describeJob.cancel();
    const RunResult& result = bundle()->result;
    if (!result.parity || result.parity->outputs.empty()) {
        showNotMeasured(tr("The outputs were not compared"));
        return;
    }
    m_sentence->setText(
        (result.parity->sentence.isEmpty() ? result.judgement.summary : result.parity->sentence).text());
    m_summary->showResult(result);
    m_details->showBundle(bundle());
    showEvidence(bundle()->analysis);
    describeFromData();
}

void OutputsPanel::followDocument()
{
    m_samples->followDocument();
    m_details->followDocument();
}

void OutputsPanel::showEvidence(const TaskEvidence& evidence)
{
    m_samples->showEvidence(bundle()->result, evidence);
    m_plots->showEvidence(bundle(), evidence);
    arrangePages();
}

/// Short samples, such as a line of text, leave room for the plots below them.
void OutputsPanel::arrangePages()
{
    const int forPlots = 10 * fontMetrics().height();
    const std::optional<int> needed = m_chosenPage == m_samples && bundle()
                                        ? m_samples->heightWithin(m_pages->width(), m_pages->height() - forPlots)
                                        : std::nullopt;
    const bool both = needed && *needed + forPlots <= m_pages->height();
    m_samples->setMinimumHeight(both ? *needed : 0);
    m_samples->setMaximumHeight(both ? *needed : QWIDGETSIZE_MAX);
    m_samples->setVisible(m_chosenPage == m_samples);
    m_plots->setVisible(m_chosenPage == m_plots || both);
    m_details->setVisible(m_chosenPage == m_details);
}

bool OutputsPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        arrangePages();
    return ResultPanel::eventFilter(watched, event);
}

/// A saved bundle leaves out the samples' names, texts and pictures.
void OutputsPanel::describeFromData()
{
    const SamplesPtr samples = document().samples.evaluation();
    const std::shared_ptr<const Model> model = document().model.source();
    if (!samples || !model || !bundle() || !bundle()->result.parity
        || std::ranges::none_of(bundle()->analysis.disagreements, &QString::isEmpty, &Disagreement::name))
        return;
    m_describeJob.start(
        [samples, model, bundle = bundle()](const Progress& progress) -> std::optional<TaskEvidence> {
            TaskEvidence evidence = static_cast<const TaskEvidence&>(bundle->analysis);
            const TaskSetup setup{.found = {shownTask(*bundle->result.parity)}};
            // Other data would put the wrong picture beside a prediction.
            if (samples->fingerprint(progress) != bundle->result.evaluation.fingerprint
                || !listsOnlySamplesBelow(evidence, setup.found.task, samples->size()))
                return {};
            describeSamples(evidence, setup, *model, *samples, 0, progress);
            return evidence;
        },
        [this, described = bundle()](const std::optional<TaskEvidence>& evidence) {
            if (evidence && described == bundle())
                showEvidence(*evidence);
        });
}

} // namespace ql
