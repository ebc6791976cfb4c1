#pragma once

#include "ui/document/recipe_editor.h"

namespace ql {

struct Backend;

/// The recipe's backend, which is read again whenever one of its files is saved.
class BackendState : public QObject {
    Q_OBJECT

public:
    BackendState(Reporter& reporter, const RecipeEditor& recipe);

    /// The last one that loaded without a mistake, or else the default. A run reads the recipe's own.
    std::shared_ptr<const Backend> current() const { return m_backend; }
    /// Why current() only stands in for the recipe's backend, where it does.
    const std::optional<Error>& mistake() const { return m_mistake; }
    bool isLoading() const { return m_job.isRunning(); }
    /// Loads the recipe's backend, where it is another than that of `before`.
    void followRecipe(const Recipe& before);

signals:
    void changed();
    void fileChanged();

private:
    struct Loaded {
        std::shared_ptr<const Backend> backend;
        /// Why it is not the one that was asked for.
        std::optional<Error> mistake;
    };

    void load();
    void adopt(Loaded loaded);

    Reporter& m_reporter;
    const RecipeEditor& m_recipe;
    std::shared_ptr<const Backend> m_backend;
    std::optional<Error> m_mistake;
    FileWatcher m_watcher;
    Job m_job;
};

} // namespace ql
