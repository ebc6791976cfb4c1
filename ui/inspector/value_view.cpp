#include "ui/inspector/value_view.h"

#include "core/browse/captions.h"
#include "core/trial/values/value_report.h"
#include "ui/common/empty_state.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/document/trial_state.h"
#include "ui/draw/layer_charts.h"
#include "ui/inspector/survey_state.h"
#include "ui/inspector/tensor_parts.h"
#include "ui/inspector/value_figures.h"
#include "ui/inspector/value_maps.h"
#include "ui/inspector/value_table.h"
#include "ui/plots/plot_widget.h"

#include <QComboBox>
#include <QPushButton>

namespace ql {

ValueView::ValueView(Document& document, std::string name)
    : m_document(document)
    , m_name(std::move(name))
    , m_message(new EmptyState(u"histogram", {}, {}))
    , m_sample(new ElidedLabel)
    , m_notes(narrowable(makePlainLabel()))
    , m_next(new QPushButton(lineIcon(u"down"), tr("Next value in both models")))
    , m_figures(new ValueFigures)
    , m_histogram(new PlotWidget)
    , m_maps(new ValueMaps)
    , m_source(new QComboBox)
    , m_content(makePane(makeColumn(
          {{m_sample}, {m_notes}, {m_next, 0, Qt::AlignLeft}, {m_figures}, {m_histogram}, {m_maps}, {makeButtons()}},
          {.spacing = spacing::normal})))
{
    setLayout(makeColumn({{m_message}, {m_content}}, noGaps));
    m_content->hide();
    m_sample->setFont(scaledFont(font(), 1, QFont::DemiBold));
    m_histogram->setWheelZooms(false);
    m_histogram->setFixedHeight(fontMetrics().height() * 9);
    m_histogram->setMinimumWidth(1);

    const auto& state = document.part<ValueState>();
    connect(&state, &ValueState::reported, this, &ValueView::showReport);
    connect(&state, &ValueState::outdated, this, &ValueView::refresh);
    connect(&state.job(), &Job::failed, this,
            [this](const Error& error) { showMessage(tr("The value could not be computed"), error.text()); });
    connect(&state.job(), &Job::cancelled, this, [this] {
        if (m_requestedSample == m_document.part<TrialState>().sample())
            showMessage(tr("Stopped"), {}, tr("Compute the value"));
    });
    connect(&document.part<SurveyState>(), &SurveyState::changed, this, &ValueView::showNotes);
    connect(&document.result, &ResultState::staleChanged, this, &ValueView::showNotes);
    connect(m_next, &QPushButton::clicked, this, [this] { m_document.selection.selectValue(m_report->nextInBoth); });
    connect(m_maps, &ValueMaps::axisChosen, this, [this](int axis) {
        m_mapAxis = axis;
        refresh();
    });
    connect(m_message, &EmptyState::actionTriggered, this, [this] {
        if (m_document.part<TrialState>().sample())
            refresh();
        else
            emit m_document.toolRequested(Tool::Try);
    });
}

QLayout* ValueView::makeButtons()
{
    m_source->setAccessibleName(tr("Model"));
    m_source->addItems({u"fp32"_s, {}});
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QPushButton* values = makeValuesButton();
    connect(values, &QPushButton::clicked, this, [this] {
        auto* dialog = new ValueTableDialog(displayText(m_name), chosenTensor(), window(), TableRows::AllButLastAxis);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
        dialog->goToElement(m_maps->firstElement());
    });
    QPushButton* save = makeExportButton();
    connect(save, &QPushButton::clicked, this,
            [this] { exportTensor(window(), m_document.reporter, displayText(m_name), chosenTensor()); });
    return makeRow({{m_source}, {values}, {save}, {Stretch()}}, {.spacing = spacing::tight});
}

const Tensor& ValueView::chosenTensor() const
{
    return m_report->hasOther() && m_source->currentIndex() == 1 ? m_report->other.tensor : m_report->own.tensor;
}

void ValueView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (m_isStale)
        refresh();
}

void ValueView::refresh()
{
    m_isStale = !isVisible();
    if (m_isStale || m_document.selection.value() != m_name)
        return;
    const std::shared_ptr<const TriedSample> tried = m_document.part<TrialState>().sample();
    if (!tried) {
        showMessage(tr("No sample yet"), tr("Try a picture, a text or an array to see what flows through here."),
                    tr("Try a sample"));
        return;
    }
    // What is on show stays until the next is there, and with it the focus and the scrolled position.
    m_requestedSample = tried;
    m_sample->setText(tr("Running the model…"));
    if (m_content->isHidden())
        showMessage(m_sample->text(), {});
    m_document.part<ValueState>().request(m_name, m_mapAxis);
}

void ValueView::showMessage(const QString& title, const QString& hint, const QString& action)
{
    m_content->hide();
    m_message->setText(title, hint);
    m_message->setAction(action);
    m_message->show();
}

void ValueView::showReport(const ValueReportPtr& report, bool isComplete)
{
    const bool wouldJump = !isComplete && !m_content->isHidden() && m_report->hasOther();
    if (report->name != m_name || !m_requestedSample || wouldJump)
        return;
    const Tensor& tensor = report->own.tensor;
    if (tensor.isNull()) {
        showMessage(tr("This value is no tensor"),
                    tr("A sequence or a map cannot be shown. Look at the tensors that go into it or come out of it."));
        return;
    }
    m_report = report;
    m_isComplete = isComplete;
    m_sample->setText(tr("Sample: %1").arg(m_requestedSample->samples->name(m_requestedSample->sample).simplified()));
    const BundlePtr bundle = m_document.result.bundle();
    const QString otherName = bundle ? bundle->result.otherName().text() : QString();
    m_figures->setReport(*report, otherName);

    const bool isPlotted = tensor.size() > maxListedValues && report->maps.channels > 0;
    m_histogram->setVisible(isPlotted && report->own.summary.finite > 0);
    m_histogram->setChart(report->hasOther() ? activationChart(report->comparison, true, otherName)
                                             : valueHistogramChart(report->own.summary));
    m_maps->setVisible(isPlotted);
    if (isPlotted)
        m_maps->setReport(report, otherName);
    m_source->setItemText(1, otherName);
    m_source->setVisible(report->hasOther());
    m_next->setVisible(!report->nextInBoth.empty());
    showNotes();
    m_message->hide();
    m_content->show();
}

void ValueView::showNotes()
{
    if (!m_report || !m_document.model.current())
        return;
    QStringList notes;
    if (const std::shared_ptr<const ValueSurvey>& survey = m_document.part<SurveyState>().survey()) {
        if (survey->origin && survey->origin->tensor == m_name)
            notes << survey->origin->description.text();
        else if (survey->masks.contains(m_name))
            notes << tr("Its infinities are a mask that the model sets on purpose.");
    }
    const Tensor& tensor = m_report->own.tensor;
    const QString shape = toQString(shapeText(tensor.shape()));
    if (m_report->isTrimmed)
        notes << tr("Without padding and the rest of the batch it is %1.").arg(shape);
    else if (tensor.rank() > 0 && m_document.model.current()->graph.typeOf(m_name).staticShape() != tensor.shape())
        notes << tr("For this sample it is %1.").arg(shape);
    if (tensor.size() == 0)
        notes << tr("It is empty.");
    else if (tensor.type() == DataType::String)
        notes << tr("Strings have no statistics.");
    if (!m_isComplete)
        notes << tr("Running the other model…");
    if (!m_report->otherNote.isEmpty())
        notes << m_report->otherNote.text();
    if (m_report->hasOther() && m_document.result.isModelStale())
        notes << tr("The settings or the model have changed since the run.");
    m_notes->setText(notes.join(u' '));
    m_notes->setVisible(!notes.isEmpty());
}

} // namespace ql
