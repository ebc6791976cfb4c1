#include "ui/document/backend_state.h"

#include "core/backend/backend.h"
#include "core/backend/backend_files.h"

namespace ql {

BackendState::BackendState(Reporter& reporter, const RecipeEditor& recipe)
    : m_reporter(reporter)
    , m_recipe(recipe)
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
    const auto work = [name, last = m_backend](const Progress&) -> Loaded {
        try {
            return {loadBackend(name)};
        } catch (const Error& error) {
            return {last ? last : loadBackend(shippedBackendNames().front()), error};
        }
    };
    m_job.start(work, [this](Loaded loaded) { adopt(std::move(loaded)); });
}

void BackendState::adopt(Loaded loaded)
{
    m_backend = std::move(loaded.backend);
    m_mistake.reset();
    if (const std::optional<Error>& error = loaded.mistake) {
        m_mistake.emplace(error->kind(), error->file(), error->cause(),
                          Message::tr("Correct the backend file, or choose another. Until then nothing can be "
                                      "quantized, and the plan is that of “%1”.")
                              .arg(m_backend->title));
        m_reporter.reportError(*m_mistake);
    } else {
        m_watcher.watch(m_backend->files);
    }
    emit changed();
}

} // namespace ql
