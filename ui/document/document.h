#pragma once

#include "core/base/error.h"
#include "core/base/notice.h"
#include "core/model/shapes.h"
#include "core/recipe/recipe.h"

#include <QObject>

class QUndoStack;

namespace ql {

class Job;
struct Backend;
struct Bundle;
struct MissingOperator;
struct PatternGroups;
struct Plan;
struct SearchPoint;

/// All that the window shows, and the only way in which panels talk to each other. It outlives its widgets, which
/// read its state when they are made and then follow its signals. What it hands out is immutable, may be given to a
/// Job, and is null while there is none. Use it on the UI thread only; slow work happens elsewhere, and is signalled.
class Document : public QObject {
    Q_OBJECT

public:
    enum class Task : std::uint8_t { None, Quantizing, Searching, Comparing };
    using RecipeEdit = std::function<void(Recipe&)>;

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    // The model.

    /// Keeps the data and the general settings; drops what was set for the model before it. Where the model
    /// cannot be read, the error is reported and all stays as it was.
    void openModel(const QString& path);
    /// Replaces every setting, and opens the model that the recipe names.
    void openRecipe(const Recipe& recipe);
    /// Reads the model again, and keeps the settings.
    void reloadModel();
    void close();
    bool isOpening() const;

    /// With shapes inferred under shapeBindings(), so not for running.
    std::shared_ptr<const Model> model() const;
    /// As in the file.
    std::shared_ptr<const Model> sourceModel() const;
    /// In model(), subgraphs and functions included. Null where there is no such node.
    const Node* node(NodeId id) const;
    const ShapeBindings& shapeBindings() const;
    void setShapeBindings(const ShapeBindings& bindings);

    // Settings.

    const Recipe& recipe() const;
    /// The one way to change the recipe. Successive edits with the same non-empty `mergeKey` undo as one, and an edit
    /// that changes nothing is dropped. `caption` follows "Undo".
    void editRecipe(const QString& caption, const RecipeEdit& edit, const QString& mergeKey = {});
    /// Adds each rule, or merges what it sets into the rule that has the same selector and match.
    void applyRules(const QString& caption, const std::vector<Rule>& rules, const QString& mergeKey = {});
    /// applyRules() with one rule for each node.
    void applyToNodes(const QString& caption, const std::vector<NodeId>& nodes, const NodeSettings& settings,
                      const QString& mergeKey = {});
    QUndoStack* undoStack() const;

    const RuntimeOptions& runtimeOptions() const;
    /// Only for libraries that the user has named or confirmed.
    void setRuntimeOptions(const RuntimeOptions& options);

    // What follows from the model and the settings.

    /// The last one that loaded without a mistake.
    std::shared_ptr<const Backend> backend() const;
    /// Provisional, for model().
    std::shared_ptr<const Plan> plan() const;
    std::shared_ptr<const PatternGroups> groups() const;
    const std::vector<MissingOperator>& missingOperators() const;

    SamplesPtr calibrationSamples() const;
    /// Those that a run verifies on: the evaluation data, or else the held-out part of the calibration data.
    SamplesPtr evaluationSamples() const;
    bool isOpeningSamples() const;
    /// Why the recipe's data could not be opened.
    const std::optional<Error>& samplesError() const;

    // Runs and results.

    /// With the recipe as it is. It waits for a model that is still opening.
    void startRun();
    /// "Meet my target": a run that searches until the recipe's thresholds hold, for at most its searchSeconds.
    void startSearch();
    /// Compares the open model with a quantized one from elsewhere.
    void startComparison(const QString& otherModelPath);
    void cancelTask();
    /// Ends a search, and keeps the best that it has found.
    void finishSearchEarly();
    Task task() const;
    /// Of the search that is running, or of the last one.
    const std::vector<SearchPoint>& searchPoints() const;

    std::shared_ptr<const Bundle> bundle() const;
    /// Shows results of the open model, and leaves the settings alone.
    void showBundle(std::shared_ptr<const Bundle> bundle);
    /// Shows a bundle from disk and takes over its recipe, which can be undone where the model stays the same.
    /// Where its model cannot be found, model() is null.
    void openBundle(const QString& folder);
    /// The settings or the model have changed since bundle() was made.
    bool isResultStale() const;

    // Selection and messages.

    const std::vector<NodeId>& selection() const;
    void select(std::vector<NodeId> nodes);
    /// Selects them, and asks the graph to bring them into view.
    void reveal(std::vector<NodeId> nodes);

    /// Shows it in the window's banner.
    void reportError(const Error& error);
    /// A few words for the status bar, such as where a file was saved.
    void reportStatus(const QString& text);
    /// Sends the job's failures to the banner, and its progress to the status bar, with Cancel.
    void watchJob(Job& job);

signals:
    /// Another model, or none. Node ids from before mean nothing now; the plan, groups and selection are already empty.
    void modelChanged();
    /// model() is a new object with the same nodes and other shapes.
    void shapesChanged();
    void openingChanged();
    void recipeChanged();
    void runtimeOptionsChanged();
    void backendChanged();
    /// The plan and the groups.
    void planChanged();
    void missingOperatorsChanged();
    void samplesChanged();

    void taskChanged();
    void taskProgressed(const ql::Message& stage, double fraction);
    void searchPointsChanged();
    void bundleChanged();
    void resultStaleChanged();
    /// A run has joined the model's earlier runs.
    void historyChanged();

    void selectionChanged();
    void revealRequested(const std::vector<ql::NodeId>& nodes);
    void errorReported(const ql::Error& error);
    void statusReported(const QString& text);
    /// For watched jobs, the Document's own included.
    void jobProgressed(ql::Job* job, const ql::Message& stage, double fraction);

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

} // namespace ql
