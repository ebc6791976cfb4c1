#include "ui/document/result_state.h"

#include "core/analysis/file_facts.h"
#include "core/bundle/bundle.h"

namespace ql {

ResultState::ResultState(const ModelState& model, const RecipeEditor& recipe, const BackendState& backend)
    : m_model(model)
    , m_recipe(recipe)
{
    connect(&recipe, &RecipeEditor::edited, this, &ResultState::updateStale);
    connect(&backend, &BackendState::fileChanged, this, &ResultState::markFilesChanged);
}

void ResultState::show(BundlePtr bundle, const Recipe& madeFrom)
{
    std::swap(m_bundle, bundle);
    m_madeFrom = madeFrom;
    m_filesChanged = false;
    updateStale();
    compareWithModelFile();
    emit changed();
}

/// A retrained model has the size and the nodes of the one that a run was made of, so only the hash tells.
void ResultState::compareWithModelFile()
{
    if (!m_bundle || !m_model.source()) {
        m_hashJob.cancel();
        return;
    }
    m_hashJob.start(
        [files = filesOfModel(*m_model.source())](const Progress& progress) { return factsOfFiles(files, progress); },
        [this, shown = m_bundle](const ModelFileFacts& facts) {
            if (shown != m_bundle || facts.sha256 == shown->result.floatModel.sha256)
                return;
            markFilesChanged();
            emit weightsDiffer();
        });
}

void ResultState::markFilesChanged()
{
    m_filesChanged = true;
    updateStale();
}

void ResultState::updateStale()
{
    const Recipe& recipe = m_recipe.current();
    const bool now = m_bundle && (m_filesChanged || (recipe != m_madeFrom && recipe != m_bundle->recipe));
    if (std::exchange(m_stale, now) != now)
        emit staleChanged();
}

} // namespace ql
