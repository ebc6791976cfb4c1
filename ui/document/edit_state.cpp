#include "ui/document/edit_state.h"

#include "core/edit/edit_text.h"
#include "core/edit/save_edited.h"
#include "core/recipe/input_sizes.h"
#include "core/recipe/recipe_edits.h"
#include "ui/document/document.h"

namespace ql {
namespace {

Message undoCaptionOf(const ModelEdit& edit)
{
    const std::array<Message, std::variant_size_v<ModelEdit>> captions{
        Message::tr("Change Input Shapes"), Message::tr("Cut the Model"), Message::tr("Add an Output"),
        Message::tr("Rename"), Message::tr("Simplify")};
    return captions.at(edit.index());
}

/// The Edit page sends a refused shape again with the next one.
bool retriesShapes(const std::vector<ModelEdit>& edits, const EditFailure& failure)
{
    return !edits.empty() && std::holds_alternative<SetShapes>(edits.back())
        && std::holds_alternative<SetShapes>(failure.edit);
}

ShapeBindings bindingsOfRecipe(const VersionPtr& version, const Recipe& recipe)
{
    return version ? ShapeBindings{.inputs = runShapes(*version->indexed.model, recipe.data)} : ShapeBindings();
}

} // namespace

EditState::EditState(Document& document)
    : QObject(&document)
    , m_document(document)
{
    document.reporter.watchJob(m_saveJob);
    connect(&document.recipe, &RecipeEditor::changed, this, &EditState::followRecipe);
    connect(&document.model.openJob(), &Job::started, this, [this] {
        if (std::exchange(m_ownsJob, false))
            emit changed();
    });
    // Work that was cancelled must not leave a model on show with an edit that the recipe has lost.
    connect(&document.model.openJob(), &Job::finished, this, &EditState::showNearestVersion);
}

std::span<const EditCheck> EditState::checks() const
{
    return m_shown ? std::span(m_shown->checks) : std::span<const EditCheck>();
}

bool EditState::isWorking() const
{
    return m_ownsJob && m_document.model.isOpening();
}

void EditState::dismissFailure()
{
    if (std::exchange(m_failure, std::nullopt))
        emit changed();
}

void EditState::add(const ModelEdit& edit)
{
    propose(undoCaptionOf(edit), [edit](Recipe& recipe) { appendEdit(recipe, edit); });
}

void EditState::remove(size_t index)
{
    propose(Message::tr("Remove an Edit"), [index, edit = m_followed.at(index)](Recipe& recipe) {
        if (index < recipe.edits.size() && recipe.edits[index] == edit)
            removeEdit(recipe, index);
    });
}

void EditState::propose(const Message& caption, const std::function<void(Recipe&)>& change)
{
    m_document.model.afterOpening(this, [this, caption, change, file = m_fileNumber, waits = isWorking()] {
        if (file != m_fileNumber || !m_shown)
            return;
        Recipe wanted = m_document.recipe.current();
        change(wanted);
        // Edits that do not apply must be removable one by one.
        const bool mayFail = m_shown->edits != m_followed && wanted.edits.size() < m_followed.size();
        // The user has had no time to read why the edit ahead of this one was refused.
        const std::optional<EditFailure> unread = waits && m_shown->edits == m_followed ? m_failure : std::nullopt;
        derive(wanted.edits, [this, caption, change, mayFail, unread](ModelVersions versions) {
            if (versions.failure() && !mayFail) {
                m_failure = versions.failure();
                emit refused();
                return;
            }
            const size_t count = m_followed.size();
            m_versions = std::move(versions);
            m_document.recipe.edit(caption, [&](Recipe& recipe) {
                change(recipe);
                if (!m_versions.failure())
                    fitToEditedModel(recipe, *m_versions.nearestTo(recipe.edits)->indexed.model);
            });
            if (m_shown->edits.size() > count)
                m_document.reporter.reportStatus(
                    Message::tr("%1. %2").arg(describeEdit(m_shown->edits.back())).arg(checks().back().finding).text());
            if (unread && !retriesShapes(m_followed, *unread)) {
                m_failure = unread;
                emit changed();
            }
        });
    });
}

void EditState::derive(const std::vector<ModelEdit>& edits, const std::function<void(ModelVersions)>& done)
{
    m_document.model.openJob().start(
        [versions = m_versions, edits, runtime = m_document.runtime.options()](const Progress& progress) {
            ModelVersions more = versions;
            more.derive(edits, runtime, progress);
            return more;
        },
        done);
    m_ownsJob = true;
    m_failure.reset();
    emit changed();
}

void EditState::followRecipe()
{
    const Recipe& recipe = m_document.recipe.current();
    if (std::exchange(m_followed, recipe.edits) != recipe.edits) {
        m_failure.reset();
        if (isWorking())
            m_document.model.openJob().cancel();
        catchUp();
    }
    m_document.model.setShapeBindings(bindingsOfRecipe(m_shown, recipe));
}

void EditState::catchUp()
{
    const auto isAtHand = [this] { return !m_shown || m_versions.nearestTo(m_followed)->edits == m_followed; };
    if (isAtHand()) {
        showNearestVersion();
        return;
    }
    m_document.model.afterOpening(this, [this, isAtHand] {
        if (isAtHand())
            return;
        derive(m_followed, [this](ModelVersions versions) {
            m_versions = std::move(versions);
            m_failure = m_versions.failure();
            showNearestVersion();
            reportUnapplied();
        });
    });
}

void EditState::showNearestVersion()
{
    const VersionPtr before = std::exchange(m_shown, m_versions.nearestTo(m_followed));
    if (m_shown != before) {
        ResultState& result = m_document.result;
        ResultState::Shown results;
        if (const auto shelf = std::ranges::find(m_shelves, m_shown->edits, &Shelf::edits); shelf != m_shelves.end()) {
            results = std::move(shelf->results);
            m_shelves.erase(shelf);
        }
        if (results = result.exchange(std::move(results)); results.bundle)
            m_shelves.push_back({before->edits, results});
        std::vector<NodeId> selected = m_document.selection.nodes();
        const std::string value = m_document.selection.value();
        const IndexedModel previous =
            m_document.model.exchange(m_shown->indexed, bindingsOfRecipe(m_shown, m_document.recipe.current()));

        m_document.model.announce();
        result.updateStale();
        if (results.bundle || result.bundle())
            emit result.changed();
        // The graph is laid out anew, and the user should not lose the place.
        std::erase_if(selected, [this](NodeId id) { return m_document.model.node(id) == nullptr; });
        if (!selected.empty())
            m_document.selection.reveal(std::move(selected));
        else if (m_shown->indexed.model->graph.types.contains(value))
            m_document.selection.selectValue(value);
    }
    emit changed();
}

void EditState::reportUnapplied()
{
    if (!m_failure)
        return;
    const Error& error = m_failure->error;
    m_document.reporter.reportError(
        {error.kind(), error.file(),
         Message::tr("Edit %1 of the recipe does not apply to this model. %2")
             .arg(checks().size() + 1)
             .arg(error.cause()),
         Message::tr("The model is shown without it and the edits after it. They stay in the recipe until you remove "
                     "them on the Edit page.")});
}

IndexedModel EditState::exchange(ModelVersions versions, const Recipe& recipe)
{
    m_versions = std::move(versions);
    m_followed = recipe.edits;
    const VersionPtr before = std::exchange(m_shown, m_versions.nearestTo(m_followed));
    if (!before || !m_shown || before->indexed.model->path != m_shown->indexed.model->path)
        ++m_fileNumber;
    m_failure = m_shown && m_shown->edits != m_followed ? m_versions.failure() : std::nullopt;
    m_shelves.clear();
    return m_document.model.exchange(m_shown ? m_shown->indexed : IndexedModel(), bindingsOfRecipe(m_shown, recipe));
}

void EditState::announce()
{
    m_document.model.announce();
    reportUnapplied();
    if (m_failure)
        emit changed();
    else
        catchUp();
}

void EditState::saveAs(const QString& path)
{
    m_document.model.afterOpening(this, [this, path, file = m_fileNumber] {
        if (file != m_fileNumber || !m_shown)
            return;
        m_saveJob.start(
            [model = m_document.model.source(), path](const Progress& progress) {
                saveEditedModel(*model, path, progress.stage(Message::tr("Saving the model"), 0, 1));
            },
            [this, path] {
                m_document.reporter.reportStatus(
                    tr("Saved the edited model as %1.").arg(QDir::toNativeSeparators(path)));
            });
    });
}

} // namespace ql
