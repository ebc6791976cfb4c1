#pragma once

#include "core/search/outcomes.h"
#include "ui/document/result_state.h"

#include <QTimer>

namespace ql {

class CalibrationCache;

/// Quantizes, searches, compares or checks again, one task at a time, and shows the result. After an edit that only
/// bears on the verdict, it checks again by itself.
class Runner : public QObject {
    Q_OBJECT

public:
    enum class Task : std::uint8_t { None, Quantizing, Searching, Comparing, Checking };

    Runner(Reporter& reporter, const RuntimeState& runtime, ModelState& model, RecipeEditor& recipe,
           ResultState& result);

    /// With the recipe as it is. It waits for a model that is still opening. Where only the verdict is out of date, and
    /// no search would aim at new limits, it checks again.
    void startRun();
    /// Judges the model on show by the recipe as it is. Does nothing without ResultState::bundleToCheck().
    void startCheck();
    /// "Meet my target": a run that searches until the recipe's thresholds hold, for at most its searchSeconds.
    void startSearch() { start(Task::Searching); }
    /// Compares the open model with a quantized one from elsewhere.
    void startComparison(const QString& otherModelPath) { start(Task::Comparing, otherModelPath); }
    void cancel();
    /// Ends a search, and keeps the best that it has found.
    void finishSearchEarly() { m_job.finishEarly(); }
    Task task() const { return m_task; }
    bool isIdle() const { return m_task == Task::None; }
    /// Of the search that is running, or of the last one.
    const std::vector<SearchPoint>& searchPoints() const { return m_searchPoints; }

    /// For the Document. A task that waits for its model is not in the job yet, and survives its cancelling.
    Job& job() { return m_job; }
    void setSearchPoints(std::vector<SearchPoint> points);

signals:
    void taskChanged();
    void progressed(const ql::Message& stage, double fraction);
    void searchPointsChanged();
    /// A run has joined the model's earlier runs, or left them.
    void historyChanged();

private:
    void start(Task task, const QString& otherModelPath = {});
    void launch(const QString& otherModelPath);
    void followEdit();
    void setTask(Task task);

    Reporter& m_reporter;
    const RuntimeState& m_runtime;
    const ModelState& m_model;
    RecipeEditor& m_recipe;
    ResultState& m_result;
    Task m_task = Task::None;
    /// Starts a task that was asked for while a model was opening.
    std::function<void()> m_waiting;
    std::shared_ptr<CalibrationCache> m_cache;
    std::vector<SearchPoint> m_searchPoints;
    /// Lets edits that follow closely share one check.
    QTimer m_checkDelay;
    /// The recipe for which the last check failed, so that a run is the way on.
    std::optional<Recipe> m_failedCheck;
    Job m_job;
};

} // namespace ql
