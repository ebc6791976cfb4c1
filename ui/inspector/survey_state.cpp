#include "ui/inspector/survey_state.h"

#include "ui/document/document.h"
#include "ui/document/trial_state.h"
#include "ui/graph/graph_browser.h"

namespace ql {
namespace {

/// Up to all of these a survey takes about a second. Open dimensions hide work, and so the other two count as well.
constexpr std::int64_t cheapSurveyMacs = 5'000'000'000;
constexpr std::int64_t cheapSurveyWeightBytes = 128 << 20;
constexpr std::int64_t cheapSurveyInputBytes = 4 << 20;

} // namespace

SurveyState::SurveyState(Document& document)
    : QObject(&document)
    , m_document(document)
{
    m_document.reporter.watchProgress(m_job);
    connect(&m_job, &Job::failed, this, [this](const Error& error) { m_failure = error; });
    connect(&m_job, &Job::started, this, &SurveyState::changed);
    connect(&m_job, &Job::finished, this, [this] {
        m_goesToOrigin = false;
        emit changed();
    });
    connect(&document.model, &ModelState::changed, this, &SurveyState::forget);
    connect(&document.part<TrialState>(), &TrialState::sampleChanged, this, &SurveyState::followSample);
    connect(&document.runtime, &RuntimeState::librariesChanged, this, &SurveyState::followSample);
    connect(&GraphBrowser::of(document), &GraphBrowser::settingsChanged, this, &SurveyState::followColouring);
    followColouring();
    if (!isBusy() && isCheap())
        start();
}

void SurveyState::forget()
{
    m_failure.reset();
    if (std::exchange(m_survey, {}))
        GraphBrowser::of(m_document).editMarks([](NodeMarks& marks) { marks.ranges.clear(); });
    m_job.cancel();
    emit changed();
}

void SurveyState::followSample()
{
    forget();
    if (m_coloursByRange || isCheap())
        start();
}

void SurveyState::followColouring()
{
    const bool byRange = GraphBrowser::of(m_document).look().colourMode == ColourMode::Range;
    if (std::exchange(m_coloursByRange, byRange) == byRange)
        return;
    if (byRange && !m_survey && !isBusy())
        start();
    emit changed();
}

bool SurveyState::isCheap() const
{
    const std::shared_ptr<const ModelStructure>& structure = GraphBrowser::of(m_document).ownStructure();
    const std::shared_ptr<const TriedSample> tried = m_document.part<TrialState>().sample();
    if (!structure || !tried)
        return false;
    std::int64_t inputBytes = 0;
    for (const auto& [name, value] : tried->feed.inputs)
        inputBytes += value.byteSize();
    return structure->cost().macs <= cheapSurveyMacs && structure->cost().parameterBytes <= cheapSurveyWeightBytes
        && inputBytes <= cheapSurveyInputBytes && !isLargeGraph(structure->model().graph);
}

void SurveyState::start()
{
    const std::shared_ptr<const TriedSample> tried = m_document.part<TrialState>().sample();
    if (!tried || !m_document.model.source())
        return;
    m_failure.reset();
    m_job.start(
        [model = m_document.model.source(), tried, runtime = m_document.runtime.options()](const Progress& progress) {
            return surveyValues(*model, tried->feed, tried->row(), runtime,
                                progress.stage(Message::tr("Measuring every value"), 0, 1));
        },
        [this](ValueSurvey survey) { adopt(std::move(survey)); });
}

void SurveyState::adopt(ValueSurvey survey)
{
    m_survey = std::make_shared<const ValueSurvey>(std::move(survey));
    GraphBrowser::of(m_document).editMarks([this](NodeMarks& marks) { marks.ranges = m_survey->ranges; });
    if (m_goesToOrigin)
        goToOrigin();
}

void SurveyState::goToOrigin()
{
    if (!m_survey) {
        if (!isBusy())
            start();
        m_goesToOrigin = isBusy();
    } else if (const std::optional<NonFiniteOrigin>& origin = m_survey->origin) {
        // Revealing the node opens the boxes around it.
        m_document.selection.reveal(origin->node == noNode ? std::vector<NodeId>() : std::vector{origin->node});
        m_document.selection.selectValue(origin->tensor);
    }
}

} // namespace ql
