#pragma once

#include "ui/document/recipe_editor.h"

namespace ql {

struct Backend;

/// The recipe's backend, which is read again whenever one of its files is saved.
class BackendState : public QObject {
    Q_OBJECT

public:
    BackendState(Reporter& reporter, const RecipeEditor& recipe);

    /// The last one that loaded without a mistake.
    std::shared_ptr<const Backend> current() const { return m_backend; }
    bool isLoading() const { return m_job.isRunning(); }
    /// Loads the recipe's backend, where it is another than that of `before`.
    void followRecipe(const Recipe& before);

signals:
    void changed();
    void fileChanged();

private:
    void load();

    const RecipeEditor& m_recipe;
    std::shared_ptr<const Backend> m_backend;
    FileWatcher m_watcher;
    Job m_job;
};

} // namespace ql
