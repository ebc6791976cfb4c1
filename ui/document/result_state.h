#pragma once

#include "ui/document/backend_state.h"

namespace ql {

struct Bundle;

/// The bundle on show, and whether it still stands for the model and the recipe.
class ResultState : public QObject {
    Q_OBJECT

public:
    ResultState(const ModelState& model, const RecipeEditor& recipe, const BackendState& backend);

    std::shared_ptr<const Bundle> bundle() const { return m_bundle; }
    /// The settings or the model have changed since bundle() was made.
    bool isStale() const { return m_stale; }

    void show(std::shared_ptr<const Bundle> bundle, const Recipe& madeFrom);
    /// For another model: leaves changed() and updateStale() to the Document. Returns whether there was a bundle.
    bool drop() { return std::exchange(m_bundle, nullptr) != nullptr; }
    void markFilesChanged();
    void updateStale();

signals:
    void changed();
    void staleChanged();
    /// The bundle has turned out to be of other weights than the open model's.
    void weightsDiffer();

private:
    void compareWithModelFile();

    const ModelState& m_model;
    const RecipeEditor& m_recipe;
    std::shared_ptr<const Bundle> m_bundle;
    Recipe m_madeFrom;
    /// The model's or the backend's file has changed since the bundle was made.
    bool m_filesChanged = false;
    bool m_stale = false;
    Job m_hashJob;
};

} // namespace ql
