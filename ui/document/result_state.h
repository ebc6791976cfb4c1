#pragma once

#include "ui/document/backend_state.h"

namespace ql {

struct Bundle;

/// The bundle on show, and whether it still stands for the model and the recipe.
class ResultState : public QObject {
    Q_OBJECT

    struct Check {
        std::shared_ptr<const Bundle> bundle;
        Recipe madeFrom;

        bool isFor(const Recipe& recipe) const;
        bool hasModelFor(const Recipe& recipe) const;
    };

public:
    /// All that is on show, to be put aside.
    struct Shown {
        std::shared_ptr<const Bundle> bundle;
        std::vector<Check> checks;
        bool filesChanged = false;
    };

    ResultState(const RuntimeState& runtime, const ModelState& model, const RecipeEditor& recipe,
                const BackendState& backend);

    std::shared_ptr<const Bundle> bundle() const { return m_bundle; }
    /// The settings or the model have changed since bundle() was made.
    bool isStale() const { return m_standing != Standing::Current; }
    /// They have changed so that quantizing would give another model, and not just another verdict.
    bool isModelStale() const { return m_standing == Standing::ModelStale; }
    /// The bundle whose model is to be checked for the recipe as it is. Null where that cannot take a run's place.
    std::shared_ptr<const Bundle> bundleToCheck() const;

    void show(std::shared_ptr<const Bundle> bundle, const Recipe& madeFrom);
    /// For another check of the model on show.
    void showCheck(std::shared_ptr<const Bundle> bundle, const Recipe& madeFrom);
    /// Goes back to a check of this model that was made for the recipe as it is, as after an undo, if there is one.
    bool showEarlierCheck();
    /// For another model: leaves changed() and updateStale() to the caller. Returns what was on show.
    Shown exchange(Shown shown);
    void markFilesChanged();
    void updateStale();

signals:
    void changed();
    void staleChanged();
    /// The bundle has turned out to be of other weights than the open model's.
    void weightsDiffer();

private:
    enum class Standing : std::uint8_t { Current, VerdictStale, ModelStale };

    void compareWithModelFile();
    bool isOfOtherTarget() const;
    Standing standing() const;

    const RuntimeState& m_runtime;
    const ModelState& m_model;
    const RecipeEditor& m_recipe;
    std::shared_ptr<const Bundle> m_bundle;
    /// The run that made the model on show, and then its latest checks.
    std::vector<Check> m_checks;
    /// The model's or the backend's file has changed since the bundle was made.
    bool m_filesChanged = false;
    /// The user has chosen a target since the bundle was shown. One that was opened is not outdated by having its own.
    bool m_targetChosen = false;
    Standing m_standing = Standing::Current;
    Job m_hashJob;
};

} // namespace ql
