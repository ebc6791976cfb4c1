#include "ui/workbench/trial/answer_state.h"

#include "core/bundle/bundle.h"
#include "ui/document/document.h"
#include "ui/document/trial_state.h"

namespace ql {
namespace {

std::shared_ptr<ShownAnswer> shownAnswerOf(SampleReply reply, const TriedSample& tried)
{
    return std::make_shared<ShownAnswer>(ShownAnswer{std::move(reply.answer), std::move(reply.digests),
                                                     tried.samples->preprocessing(), noticesForTrying(tried)});
}

std::shared_ptr<ShownAnswer> answerOfBothModels(SampleRunner& runner, const SampleQuestion& question,
                                                const RunResult& result, const Progress& progress)
{
    try {
        std::shared_ptr shown = shownAnswerOf(runner.askBoth(question, result, progress), *question.sample);
        shown->otherName = result.otherName();
        return shown;
    } catch (const Error& error) {
        // This throws in turn where the fault is the first model's.
        std::shared_ptr shown = shownAnswerOf(runner.ask(question, progress), *question.sample);
        shown->answer.difference = Message::tr("The second model gives no answer. %1").arg(error.cause());
        return shown;
    }
}

} // namespace

AnswerState::AnswerState(Document& document)
    : QObject(&document)
    , m_document(document)
{
    m_document.reporter.watchProgress(m_job);
    connect(&m_job, &Job::failed, this, [this](const Error& error) {
        m_error = error;
        m_shown.reset();
    });
    connect(&m_job, &Job::cancelled, this, [this] { m_shown.reset(); });
    connect(&m_job, &Job::finished, this, &AnswerState::changed);
    connect(&document.model, &ModelState::changed, this, [this] {
        m_question = {};
        m_error.reset();
        show(nullptr);
        // Ending a large model's session takes too long for this thread.
        m_job.start([runner = m_runner](const Progress&) { *runner = {}; }, [] {});
    });
    connect(&document.part<TrialState>(), &TrialState::sampleChanged, this, &AnswerState::update);
    connect(&document.recipe, &RecipeEditor::changed, this, &AnswerState::update);
    connect(&document.samples, &SampleState::changed, this, &AnswerState::update);
    connect(&document.result, &ResultState::changed, this, &AnswerState::update);
    connect(&document.runtime, &RuntimeState::changed, this, &AnswerState::update);
}

void AnswerState::setWantedBy(const QObject* view, bool wanted)
{
    disconnect(view, &QObject::destroyed, this, nullptr);
    if (!wanted) {
        m_views.remove(view);
        return;
    }
    m_views.insert(view);
    connect(view, &QObject::destroyed, this, [this, view] { m_views.remove(view); });
    update();
}

void AnswerState::update()
{
    if (m_views.isEmpty())
        return;
    const SampleState& data = m_document.samples;
    const SamplesPtr named = data.evaluation() ? data.evaluation() : data.calibration();
    const SampleQuestion question{m_document.model.source(), m_document.part<TrialState>().sample(),
                                  m_document.recipe.current().taskChoice, named ? named->classNames() : QStringList(),
                                  m_document.runtime.options()};
    const auto essence = [](const SampleQuestion& one) {
        return std::tie(one.sample, one.task, one.classNames, one.runtime.customOpLibraries, one.runtime.target);
    };
    if (essence(question) == essence(m_question) && m_bundle == m_document.result.bundle())
        return;
    const bool hadSample = std::exchange(m_question, question).sample != nullptr;
    m_bundle = m_document.result.bundle();
    m_error.reset();
    if (question.sample) {
        start();
    } else if (hadSample) {
        m_job.cancel();
        show(nullptr);
    }
}

void AnswerState::start()
{
    const auto work = [this, runner = m_runner, question = m_question, bundle = m_bundle](const Progress& progress) {
        if (!bundle)
            return shownAnswerOf(runner->ask(question, progress), *question.sample);
        // The first model's answer need not wait for the second to load.
        if (!runner->hasLoaded(bundle->result)) {
            m_job.post(progress, [this, first = shownAnswerOf(runner->ask(question, progress.part(0, 0.5)),
                                                              *question.sample)] { show(first); });
        }
        return answerOfBothModels(*runner, question, bundle->result, progress);
    };
    m_job.start(work, [this](std::shared_ptr<const ShownAnswer> shown) { m_shown = std::move(shown); });
    emit changed();
}

void AnswerState::show(std::shared_ptr<const ShownAnswer> shown)
{
    m_shown = std::move(shown);
    emit changed();
}

} // namespace ql
