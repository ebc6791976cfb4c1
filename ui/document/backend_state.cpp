#include "ui/document/backend_state.h"

#include "core/backend/backend.h"
#include "core/backend/backend_files.h"

namespace ql {

BackendState::BackendState(Reporter& reporter, const RecipeEditor& recipe)
    : m_recipe(recipe)
{
    reporter.watchJob(m_job);
    connect(&recipe, &RecipeEditor::edited, this, &BackendState::followRecipe);
    connect(&m_watcher, &FileWatcher::changed, this, &BackendState::fileChanged);
    connect(&m_watcher, &FileWatcher::changed, this, &BackendState::load);
    load();
}

void BackendState::followRecipe(const Recipe& before)
{
    if (before.settings.backend != m_recipe.current().settings.backend)
        load();
}

void BackendState::load()
{
    const QString name = m_recipe.current().settings.backend;
    // A file with a mistake is watched too, so that mending it is enough.
    if (!m_backend || !m_backend->files.contains(name))
        m_watcher.watch(shippedBackendNames().contains(name) ? QStringList() : QStringList(name));
    m_job.start([name](const Progress&) { return loadBackend(name); },
                [this](std::shared_ptr<const Backend> loaded) {
                    m_backend = std::move(loaded);
                    m_watcher.watch(m_backend->files);
                    emit changed();
                });
}

} // namespace ql
