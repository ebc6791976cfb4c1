#include "core/analysis/file_facts.h"
#include "core/calibrate/calibration_cache.h"
#include "core/run/run.h"
#include "ui/document/document_private.h"

namespace ql {

void Document::startRun()
{
    m_private->startTask(Task::Quantizing);
}

void Document::startSearch()
{
    m_private->startTask(Task::Searching);
}

void Document::startComparison(const QString& otherModelPath)
{
    m_private->startTask(Task::Comparing, otherModelPath);
}

void Document::cancelTask()
{
    m_private->waitingTask = {};
    m_private->taskJob.cancel();
    m_private->setTask(Task::None);
}

void Document::finishSearchEarly()
{
    m_private->taskJob.finishEarly();
}

void Document::Private::startTask(Task kind, const QString& otherModelPath)
{
    if (openJob.isRunning()) {
        taskJob.cancel();
        waitingTask = [this, kind, otherModelPath] { startTask(kind, otherModelPath); };
        setTask(kind);
    } else if (source) {
        setTask(kind);
        launchTask(otherModelPath);
    } else {
        setTask(Task::None);
    }
}

void Document::Private::launchTask(const QString& otherModelPath)
{
    Recipe toRun = recipe;
    if (task == Task::Searching)
        toRun.settings.techniques.search = true;
    if (task == Task::Comparing && toRun.evaluationPath.isEmpty())
        toRun.evaluationPath = std::exchange(toRun.calibrationPath, {});
    if (!calibrationCache)
        calibrationCache = std::make_shared<CalibrationCache>();
    searchPoints.clear();
    emit document.searchPointsChanged();

    const RunOptions options{.runtime = runtime, .history = RunHistory(), .cache = calibrationCache};
    const auto work = [this, toRun, otherModelPath, options](const Progress& progress) {
        RunOptions reporting = options;
        reporting.onSearchPoint = [this, progress](const SearchPoint& point) {
            taskJob.post(progress, [this, point] {
                searchPoints.push_back(point);
                emit document.searchPointsChanged();
            });
        };
        const Progress started = progress.stage(Message::tr("Starting"), 0, 1);
        const QString folder = options.history->newRunFolder(toRun.modelPath);
        return otherModelPath.isEmpty() ? runQuantization(toRun, folder, reporting, started)
                                        : runComparison(toRun, otherModelPath, folder, reporting, started);
    };
    taskJob.start(work, [this, madeFrom = recipe](const BundlePtr& made) mutable {
        if (task == Task::Searching && recipe == madeFrom) {
            document.editRecipe(tr("Meet My Target"), [&](Recipe& edited) {
                edited.settings = made->recipe.settings;
                edited.settings.mode = madeFrom.settings.mode;
            });
            madeFrom = recipe;
        }
        searchPoints = made->result.search;
        emit document.searchPointsChanged();
        setBundle(made, madeFrom);
        emit document.historyChanged();
    });
}

void Document::Private::setTask(Task kind)
{
    if (std::exchange(task, kind) != kind)
        emit document.taskChanged();
}

void Document::showBundle(std::shared_ptr<const Bundle> bundle)
{
    Recipe madeFrom = bundle ? bundle->recipe : Recipe();
    // A bundle names the mode that "Automatic" chose, which is no change of settings.
    if (!recipe().settings.mode && plan() && plan()->mode == madeFrom.settings.mode)
        madeFrom.settings.mode.reset();
    m_private->setBundle(std::move(bundle), madeFrom);
}

void Document::Private::setBundle(BundlePtr shown, const Recipe& madeFrom)
{
    std::swap(bundle, shown);
    bundleMadeFrom = madeFrom;
    filesChanged = false;
    updateStale();
    updatePlan();
    compareFileWithBundle();
    emit document.bundleChanged();
}

/// A retrained model has the size and the nodes of the one that a run was made of, so only the hash tells.
void Document::Private::compareFileWithBundle()
{
    if (!bundle || !source) {
        hashJob.cancel();
        return;
    }
    hashJob.start([files = filesOfModel(*source)](const Progress& progress) { return factsOfFiles(files, progress); },
                  [this, shown = bundle](const ModelFileFacts& facts) {
                      if (shown != bundle || facts.sha256 == shown->result.floatModel.sha256)
                          return;
                      filesChanged = true;
                      updateStale();
                      updatePlan();
                  });
}

void Document::Private::updateStale()
{
    const bool now = bundle && (filesChanged || (recipe != bundleMadeFrom && recipe != bundle->recipe));
    if (std::exchange(stale, now) != now)
        emit document.resultStaleChanged();
}

Document::Task Document::task() const
{
    return m_private->task;
}

const std::vector<SearchPoint>& Document::searchPoints() const
{
    return m_private->searchPoints;
}

std::shared_ptr<const Bundle> Document::bundle() const
{
    return m_private->bundle;
}

bool Document::isResultStale() const
{
    return m_private->stale;
}

} // namespace ql
