#include "ui/workbench/trial/trial_panel.h"

#include "core/data/data_kind.h"
#include "core/data/decoding/decoder_inputs.h"
#include "ui/common/empty_state.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"
#include "ui/document/trial_state.h"
#include "ui/results/panel_widgets.h"
#include "ui/workbench/trial/answer_page.h"
#include "ui/workbench/trial/large_answer_dialog.h"
#include "ui/workbench/trial/sample_stepper.h"

#include <QFileDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QStackedWidget>

namespace ql {
namespace {

/// Stands for a line break in the field, which has one line.
constexpr QChar typedLineBreak = u'↵';

bool mayTakeTypedText(const Graph& graph)
{
    if (std::ranges::any_of(graph.inputs,
                            [&](const std::string& input) { return isCacheInput(declaredInput(graph, input)); }))
        return isInteger(graph.typeOf(graph.inputs.front()).element);
    return !graph.inputs.empty() && std::ranges::all_of(graph.inputs, [&](const std::string& input) {
        const ValueType type = graph.typeOf(input);
        const bool isRow = !type.dimensions || type.dimensions->size() == 2;
        return graph.inputDefaults.contains(input) || isTokenMask(input) || (isInteger(type.element) && isRow);
    });
}

} // namespace

TrialPanel::TrialPanel(Document& document)
    : m_document(document)
    , m_text(new QLineEdit)
    , m_choose(new QPushButton(lineIcon(u"open"), tr("Choose File…")))
    , m_dropHint(new ElidedLabel(tr("or drop one here")))
    , m_body(new QStackedWidget)
    , m_empty(new EmptyState(u"image", {}, {}))
    , m_failure(new EmptyState(u"warning", {}, {}))
    , m_answer(new AnswerPage(document))
    , m_scrolled(makeScrollPane(m_answer))
{
    m_text->setAccessibleName(tr("Text to try"));
    m_text->setPlaceholderText(tr("Type a text and press Enter"));
    m_text->setToolTip(tr("Shift+Enter types a line break."));
    m_text->setClearButtonEnabled(true);
    m_dropHint->setForegroundRole(QPalette::PlaceholderText);
    m_scrolled->setFocusPolicy(Qt::NoFocus);
    for (QWidget* page : std::initializer_list<QWidget*>{m_empty, m_failure, m_scrolled})
        m_body->addWidget(page);
    QLayout* input = makeColumn({{makeRow({{m_text, 1}, {m_choose}, {m_dropHint, 1}})}, {new SampleStepper(document)}},
                                {panelMargins, spacing::normal});
    setLayout(makeColumn({{input}, {m_body, 1}}, noGaps));

    TrialState& trial = document.part<TrialState>();
    connect(m_text, &QLineEdit::returnPressed, this, [this, &trial] {
        if (const QString text = m_text->text(); !text.trimmed().isEmpty())
            trial.tryText(QString(text).replace(typedLineBreak, u'\n'));
    });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        connect(new QShortcut(Qt::SHIFT | key, m_text, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
                this, [this] { m_text->insert(typedLineBreak); });
    }
    connect(m_choose, &QPushButton::clicked, this, &TrialPanel::chooseFile);
    connect(m_answer, &AnswerPage::enlargeRequested, this, &TrialPanel::enlarge);
    for (EmptyState* state : {m_empty, m_failure})
        connect(state, &EmptyState::actionTriggered, this, [&trial] { trial.goTo(trial.source(), trial.index()); });
    connect(&document.model, &ModelState::changed, this, &TrialPanel::followModel);
    connect(&trial, &TrialState::changed, this, &TrialPanel::tryRecipeSample, Qt::QueuedConnection);
    connect(&trial, &TrialState::changed, this, &TrialPanel::refresh);
    connect(&document.part<AnswerState>(), &AnswerState::changed, this, &TrialPanel::refresh);
    followModel();
    refresh();
}

void TrialPanel::showEvent(QShowEvent* event)
{
    m_document.part<AnswerState>().setWantedBy(this, true);
    tryRecipeSample();
    QWidget::showEvent(event);
}

void TrialPanel::hideEvent(QHideEvent* event)
{
    m_document.part<AnswerState>().setWantedBy(this, false);
    QWidget::hideEvent(event);
}

void TrialPanel::chooseFile()
{
    QStringList patterns = dataFilePatterns();
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        patterns << "*."_L1 + QString::fromLatin1(format);
    TrialState& trial = m_document.part<TrialState>();
    const QString last = trial.ownPaths().value(0, m_document.recipe.current().modelPath);
    const QStringList filters{tr("Samples (%1)").arg(patterns.join(u' ')), tr("All files (*)")};
    const QStringList paths =
        QFileDialog::getOpenFileNames(this, tr("Try a Sample"), QFileInfo(last).absolutePath(), filters.join(";;"_L1),
                                      nullptr, QFileDialog::HideNameFilterDetails);
    if (!paths.isEmpty())
        trial.tryFiles(paths);
}

void TrialPanel::enlarge()
{
    if (!m_large)
        m_large = new LargeAnswerDialog(m_document, this);
    m_large->show();
    m_large->activateWindow();
}

void TrialPanel::followModel()
{
    const std::shared_ptr<const Model> model = m_document.model.source();
    const bool takesText = model && mayTakeTypedText(model->graph);
    m_text->setVisible(takesText);
    m_dropHint->setVisible(!takesText);
    setFocusProxy(takesText ? static_cast<QWidget*>(m_text) : m_choose);
}

void TrialPanel::tryRecipeSample()
{
    TrialState& trial = m_document.part<TrialState>();
    if (!isVisible() || trial.source() != TrialState::Source::None)
        return;
    if (m_document.samples.calibration())
        trial.goTo(TrialState::Source::Calibration);
    else if (m_document.samples.evaluation())
        trial.goTo(TrialState::Source::Evaluation);
}

void TrialPanel::refresh()
{
    const TrialState& trial = m_document.part<TrialState>();
    const AnswerState& answers = m_document.part<AnswerState>();
    m_answer->setAnswer(answers.shown());
    if (const std::optional<Error>& error = trial.error() ? trial.error() : answers.error()) {
        const Error named(error->kind(), QFileInfo(error->file()).fileName(), error->cause(), error->remedy());
        m_failure->setText(tr("This sample gives no answer"), named.text());
        m_failure->setAction(tr("Try Again"));
        m_body->setCurrentWidget(m_failure);
        return;
    }
    m_body->setCurrentWidget(answers.shown() ? m_scrolled : m_empty);
    const bool hasSource = trial.source() != TrialState::Source::None;
    const bool isWorking = hasSource && (trial.isPreparing() || answers.isRunning());
    if (isWorking)
        m_empty->setText(tr("Running the sample…"), tr("The first one waits for the model to load."));
    else if (hasSource)
        m_empty->setText(tr("Cancelled"), {});
    else
        m_empty->setText(tr("Try a sample"), tr("Give the model one picture, array or text, and see its answer. "
                                                "The calibration data and the recipe stay as they are."));
    m_empty->setAction(hasSource && !isWorking ? tr("Try Again") : QString());
}

} // namespace ql
