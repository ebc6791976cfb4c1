#pragma once

#include "ui/document/plan_state.h"
#include "ui/document/runner.h"
#include "ui/document/sample_state.h"
#include "ui/document/selection.h"

namespace ql {

class ModelVersions;

/// The pages beside the graph.
enum class Tool : std::uint8_t { Browse, Try, Profile, Edit, Diff };

/// All that the window shows, and the only way in which panels talk to each other. It outlives its widgets, which
/// read its parts when they are made and then follow their signals. What those hand out is immutable, may be given to a
/// Job, and is null while there is none. Use it on the UI thread only; slow work happens elsewhere, and is signalled.
class Document : public QObject {
    Q_OBJECT

public:
    Document();
    ~Document() override;

    /// Keeps the data and the general settings; drops what was set for the model before it. Where the model
    /// cannot be read, the error is reported and all stays as it was.
    void openModel(const QString& path);
    /// Replaces every setting, and opens the model that the recipe names.
    void openRecipe(const Recipe& recipe);
    /// Shows a bundle from disk and takes over its recipe, which can be undone where the model stays the same.
    /// Where its model cannot be found, there is none.
    void openBundle(const QString& folder);
    /// Shows results of the open model, and leaves the settings alone.
    void showBundle(std::shared_ptr<const Bundle> bundle);
    /// Reads the model again, and keeps the settings and the edits.
    void reloadModel();
    void close();

    /// State that only some panels need, such as a tool's. It is made on first use, from the Document.
    template <typename Part> Part& part()
    {
        auto* made = findChild<Part*>({}, Qt::FindDirectChildrenOnly);
        return made != nullptr ? *made : *new Part(*this);
    }

    // Each part knows only those above it, and so stops its jobs before they go.
    Reporter reporter;
    RuntimeState runtime;
    ModelState model{reporter, runtime};
    Selection selection{model};
    RecipeEditor recipe{model};
    BackendState backend{reporter, recipe};
    ResultState result{runtime, model, recipe, backend};
    PlanState plan{reporter, model, recipe, backend, result};
    SampleState samples{reporter, runtime, model, recipe};
    Runner runner{reporter, runtime, model, recipe, result};

signals:
    /// Anyone may emit it, to bring that page forward.
    void toolRequested(ql::Tool tool);

private:
    QString openPath() const { return model.source() ? model.source()->path : QString(); }
    void load(const QString& path, const std::vector<ModelEdit>& edits, std::function<void(ModelVersions)> adopt);
    void replaceModel(ModelVersions loaded, Recipe newRecipe);
    void adoptReloaded(ModelVersions loaded);

    /// The file changed during a task, which is left to end first.
    bool m_reloadAfterTask = false;
};

} // namespace ql
