#include "ui/document/runner.h"

#include "core/calibrate/calibration_cache.h"
#include "core/run/run.h"
#include "core/scheme/techniques.h"
#include "ui/common/run_turn.h"

namespace ql {
namespace {

/// Whether a run would search for another model than `made` gave, although only the limits or the task differ.
bool aimsAnew(const Recipe& wanted, const Recipe& made)
{
    return isSwitchedOn(Technique::Search, wanted.settings) && !wanted.calibrationPath.isEmpty()
        && (wanted.thresholds != made.thresholds || wanted.taskChoice != made.taskChoice);
}

/// The search's rules take its place, with the timings that they rest on. Where it made none, it stays on for the next
/// run.
void adoptSearchChoices(Settings& settings, const Bundle& made)
{
    settings.rules = made.recipe.settings.rules;
    if (std::ranges::none_of(settings.rules, &Rule::fromSearch))
        return;
    settings.techniques = made.recipe.settings.techniques;
    settings.timings = made.recipe.settings.timings;
    // They were chosen for a weights-only file, and would not do for integer kernels.
    if (made.result.notice(kinds::noSpeedFromIntegers))
        settings.mode = made.result.mode;
}

} // namespace

Runner::Runner(Reporter& reporter, const RuntimeState& runtime, ModelState& model, RecipeEditor& recipe,
               ResultState& result)
    : m_reporter(reporter)
    , m_runtime(runtime)
    , m_model(model)
    , m_recipe(recipe)
    , m_result(result)
{
    reporter.watchJob(m_job);
    connect(&m_job, &Job::progressed, this, &Runner::progressed);
    connect(&m_job, &Job::finished, this, [this] { setTask(Task::None); });
    connect(&model, &ModelState::changed, this, [this] { m_cache.reset(); });
    connect(&runtime, &RuntimeState::librariesChanged, this, [this] { m_cache.reset(); });

    constexpr std::chrono::milliseconds checkDelay{400};
    m_checkDelay.setInterval(checkDelay);
    m_checkDelay.setSingleShot(true);
    connect(&m_checkDelay, &QTimer::timeout, this, [this] {
        if (isIdle() && m_result.isStale())
            startCheck();
    });
    connect(&recipe, &RecipeEditor::edited, this, &Runner::followEdit);
    connect(&m_job, &Job::failed, this, [this] {
        if (m_task == Task::Checking)
            m_failedCheck = m_recipe.current();
    });
    // A result that the user has turned to must not be replaced by a check of the one before it.
    connect(&result, &ResultState::changed, this, [this] {
        m_checkDelay.stop();
        if (m_task == Task::Checking)
            m_job.cancel();
    });

    connect(&model.openJob(), &Job::failed, this, [this] { m_waiting = {}; });
    connect(&model.openJob(), &Job::cancelled, this, [this] { m_waiting = {}; });
    connect(&model.openJob(), &Job::finished, this, [this] {
        if (const auto startWaiting = std::exchange(m_waiting, {}))
            startWaiting();
        else if (!m_job.isRunning())
            setTask(Task::None);
    });
}

void Runner::followEdit()
{
    if (m_task == Task::Checking)
        m_job.cancel();
    if (isIdle() && !m_result.showEarlierCheck())
        m_checkDelay.start();
}

void Runner::startRun()
{
    const BundlePtr toCheck = m_result.isStale() ? m_result.bundleToCheck() : nullptr;
    if (toCheck && !toCheck->isComparison() && !aimsAnew(m_recipe.current(), toCheck->recipe) && !m_model.isOpening()
        && m_failedCheck != m_recipe.current())
        startCheck();
    else
        start(Task::Quantizing);
}

void Runner::startCheck()
{
    const BundlePtr earlier = m_result.bundleToCheck();
    if (!earlier || m_model.isOpening())
        return;
    m_checkDelay.stop();
    m_failedCheck.reset();
    setTask(Task::Checking);
    const Recipe wanted = m_recipe.current();
    const RunOptions options{.runtime = m_runtime.options(), .history = RunHistory()};
    m_job.start(
        [earlier, wanted, options](const Progress& progress) {
            const auto turn = takeRunTurn(progress);
            return runRecheck(*earlier, wanted, options.history->newRunFolder(wanted.modelPath), options,
                              progress.stage(Message::tr("Checking again"), 0, 1));
        },
        [this, wanted](const BundlePtr& made) {
            m_result.showCheck(made, wanted);
            emit historyChanged();
        });
}

void Runner::cancel()
{
    m_checkDelay.stop();
    m_waiting = {};
    m_job.cancel();
    setTask(Task::None);
}

void Runner::start(Task task, const QString& otherModelPath)
{
    m_checkDelay.stop();
    if (m_model.isOpening()) {
        m_job.cancel();
        m_waiting = [this, task, otherModelPath] { start(task, otherModelPath); };
        setTask(task);
    } else if (m_model.source()) {
        setTask(task);
        launch(otherModelPath);
    } else {
        setTask(Task::None);
    }
}

void Runner::launch(const QString& otherModelPath)
{
    Recipe toRun = m_recipe.current();
    if (m_task == Task::Searching)
        toRun.settings.techniques[Technique::Search] = true;
    if (!m_cache)
        m_cache = std::make_shared<CalibrationCache>();
    setSearchPoints({});

    const RunOptions options{.runtime = m_runtime.options(), .history = RunHistory(), .cache = m_cache};
    const auto work = [this, toRun, otherModelPath, options](const Progress& progress) {
        const auto turn = takeRunTurn(progress);
        RunOptions reporting = options;
        reporting.onSearchPoint = [this, progress](const SearchPoint& point) {
            m_job.post(progress, [this, point] {
                m_searchPoints.push_back(point);
                emit searchPointsChanged();
            });
        };
        const Progress started = progress.stage(Message::tr("Starting"), 0, 1);
        const QString folder = options.history->newRunFolder(toRun.modelPath);
        return otherModelPath.isEmpty() ? runQuantization(toRun, folder, reporting, started)
                                        : runComparison(toRun, otherModelPath, folder, reporting, started);
    };
    m_job.start(work, [this, madeFrom = m_recipe.current()](const BundlePtr& made) mutable {
        if (madeFrom.edits != m_recipe.current().edits) {
            m_reporter.reportStatus(
                tr("The model was edited during the run, so its result is only listed under Runs."));
            setSearchPoints({});
            emit historyChanged();
            return;
        }
        if (m_task == Task::Searching && m_recipe.current() == madeFrom) {
            m_recipe.edit(tr("Meet My Target"), [&](Recipe& edited) { adoptSearchChoices(edited.settings, *made); });
            madeFrom = m_recipe.current();
        }
        setSearchPoints(made->result.search);
        m_result.show(made, madeFrom);
        // For what was edited in the meantime.
        m_checkDelay.start();
        emit historyChanged();
    });
}

void Runner::setTask(Task task)
{
    if (std::exchange(m_task, task) != task)
        emit taskChanged();
}

void Runner::setSearchPoints(std::vector<SearchPoint> points)
{
    m_searchPoints = std::move(points);
    emit searchPointsChanged();
}

} // namespace ql
