#pragma once

#include "core/run/run.h"
#include "ui/common/file_watcher.h"
#include "ui/common/job.h"
#include "ui/document/document.h"

#include <QUndoStack>

#include <unordered_map>

namespace ql {

/// A model with its nodes by id.
struct IndexedModel {
    std::shared_ptr<const Model> model;
    std::unordered_map<NodeId, const Node*> nodes;

    static IndexedModel of(Model model);
};

/// Its methods are in the document_*.cpp file of their subject.
struct Document::Private {
    explicit Private(Document& document);

    // document_model.cpp
    void open(const QString& path, std::function<void(IndexedModel)> adopt);
    void replaceModel(IndexedModel loaded, Recipe newRecipe);
    void adoptReloaded(IndexedModel loaded);
    void announceModel();
    void updateShapes();
    void updateMissingOperators();

    // document_recipe.cpp
    void setRecipe(const Recipe& changed);
    void updateBackend();
    void updatePlan();
    void updateSamples();
    void failSamples(const Error& error);

    // document_runs.cpp
    void startTask(Task kind, const QString& otherModelPath = {});
    void launchTask(const QString& otherModelPath);
    void setTask(Task kind);
    void setBundle(BundlePtr shown, const Recipe& madeFrom);
    void compareFileWithBundle();
    void updateStale();

    Document& document;

    std::shared_ptr<const Model> source;
    IndexedModel shaped;
    ShapeBindings bindings;
    std::vector<NodeId> selection;
    std::vector<MissingOperator> missingOperators;
    /// The file changed during a task, which is left to end first.
    bool reloadAfterTask = false;

    Recipe recipe;
    QUndoStack undoStack;
    RuntimeOptions runtime;
    std::shared_ptr<const Backend> backend;
    std::shared_ptr<const Plan> plan;
    std::shared_ptr<const PatternGroups> groups;

    RunData samples;
    std::optional<Error> samplesError;
    /// The data was chosen for the model before this one, so it is no mistake of the user's if it does not fit.
    bool samplesInherited = false;

    Task task = Task::None;
    /// Launches a task that was asked for while a model was opening.
    std::function<void()> waitingTask;
    std::shared_ptr<CalibrationCache> calibrationCache;
    std::vector<SearchPoint> searchPoints;
    BundlePtr bundle;
    Recipe bundleMadeFrom;
    /// The model's or the backend's file has changed since the bundle was made.
    bool filesChanged = false;
    bool stale = false;

    FileWatcher modelWatcher;
    FileWatcher backendWatcher;

    Job openJob;
    Job shapesJob;
    Job operatorsJob;
    Job backendJob;
    Job planJob;
    Job samplesJob;
    Job taskJob;
    Job hashJob;
};

} // namespace ql
