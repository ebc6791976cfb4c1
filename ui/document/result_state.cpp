#include "ui/document/result_state.h"

#include "core/analysis/file_facts.h"
#include "core/bundle/bundle.h"
#include "ui/document/confirmed_preprocessing.h"

#include <QFileInfo>

namespace ql {
namespace {

/// The timings and the mention of a target record a run, and are no settings that could outdate it.
Recipe withoutRecords(Recipe recipe)
{
    recipe.settings.timings = {};
    recipe.mentionedTarget = {};
    return recipe;
}

} // namespace

bool ResultState::Check::isFor(const Recipe& recipe) const
{
    const Recipe wanted = withoutRecords(recipe);
    return wanted == withoutRecords(madeFrom) || wanted == withoutRecords(bundle->recipe);
}

bool ResultState::Check::hasModelFor(const Recipe& recipe) const
{
    const Recipe wanted = withoutRecords(withoutJudging(recipe));
    return std::ranges::any_of(std::array{&madeFrom, &bundle->recipe}, [&](const Recipe* own) {
        const Recipe made = withoutRecords(*own);
        return wanted == withoutJudging(made) || wanted == withoutJudging(withPreprocessingOf(bundle->result, made));
    });
}

ResultState::ResultState(const RuntimeState& runtime, const ModelState& model, const RecipeEditor& recipe,
                         const BackendState& backend)
    : m_runtime(runtime)
    , m_model(model)
    , m_recipe(recipe)
{
    connect(&recipe, &RecipeEditor::edited, this, &ResultState::updateStale);
    connect(&backend, &BackendState::fileChanged, this, &ResultState::markFilesChanged);
    connect(&runtime, &RuntimeState::targetChanged, this, [this] {
        m_targetChosen = true;
        updateStale();
    });
}

void ResultState::show(BundlePtr bundle, const Recipe& madeFrom)
{
    std::swap(m_bundle, bundle);
    m_checks.clear();
    if (m_bundle)
        m_checks.push_back({m_bundle, madeFrom});
    m_filesChanged = false;
    m_targetChosen = false;
    updateStale();
    compareWithModelFile();
    emit changed();
}

void ResultState::showCheck(BundlePtr bundle, const Recipe& madeFrom)
{
    constexpr size_t mostKept = 8;
    if (m_checks.size() == mostKept)
        m_checks.erase(m_checks.begin() + 1);
    m_checks.push_back({bundle, madeFrom});
    std::swap(m_bundle, bundle);
    updateStale();
    emit changed();
}

bool ResultState::showEarlierCheck()
{
    const auto found = std::find_if(m_checks.rbegin(), m_checks.rend(), [this](const Check& check) {
        return check.isFor(m_recipe.current()) && QFileInfo::exists(check.bundle->folder);
    });
    if (m_standing != Standing::VerdictStale || isOfOtherTarget() || found == m_checks.rend())
        return false;
    m_bundle = found->bundle;
    updateStale();
    emit changed();
    return true;
}

BundlePtr ResultState::bundleToCheck() const
{
    const Recipe& recipe = m_recipe.current();
    if (!m_bundle || isModelStale() || isOfOtherTarget() || !m_model.source() || !recipe.verify
        || (recipe.calibrationPath.isEmpty() && recipe.evaluationPath.isEmpty()))
        return nullptr;
    // Only the first tells which samples were calibrated on, but the user may have deleted it.
    const BundlePtr& first = m_checks.front().bundle;
    const bool nothingHeldOut = !first->isComparison() && recipe.evaluationPath.isEmpty() && !first->result.heldOut;
    if (nothingHeldOut)
        return nullptr;
    return QFileInfo::exists(first->folder) ? first : m_bundle;
}

ResultState::Shown ResultState::exchange(Shown shown)
{
    return {std::exchange(m_bundle, std::move(shown.bundle)), std::exchange(m_checks, std::move(shown.checks)),
            std::exchange(m_filesChanged, shown.filesChanged)};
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
            if (m_checks.empty() || shown != m_checks.front().bundle || facts.sha256 == shown->result.floatModel.sha256)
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

bool ResultState::isOfOtherTarget() const
{
    return m_bundle->recipe.mentionedTarget != m_runtime.options().target;
}

ResultState::Standing ResultState::standing() const
{
    if (!m_bundle)
        return Standing::Current;
    const Recipe& recipe = m_recipe.current();
    if (m_filesChanged || std::ranges::none_of(m_checks, [&](const Check& check) { return check.hasModelFor(recipe); }))
        return Standing::ModelStale;
    if (m_targetChosen && isOfOtherTarget())
        return Standing::VerdictStale;
    return std::ranges::find(m_checks, m_bundle, &Check::bundle)->isFor(recipe) ? Standing::Current
                                                                                : Standing::VerdictStale;
}

void ResultState::updateStale()
{
    const Standing now = standing();
    if (std::exchange(m_standing, now) != now)
        emit staleChanged();
}

} // namespace ql
