#include "core/backend/backend.h"
#include "core/backend/backend_files.h"
#include "core/bundle/bundle.h"
#include "core/plan/groups.h"
#include "core/plan/planner.h"
#include "core/plan/rule_book.h"
#include "ui/document/document_private.h"
#include "ui/document/recipe_command.h"

namespace ql {
namespace {

void mergeRules(std::vector<Rule>& rules, const std::vector<Rule>& added)
{
    std::map<std::pair<Rule::Selector, QString>, size_t> places;
    for (size_t index = 0; index < rules.size(); ++index)
        places[{rules[index].selector, rules[index].match}] = index;
    for (const Rule& rule : added) {
        const auto [place, isNew] = places.try_emplace({rule.selector, rule.match}, rules.size());
        if (isNew) {
            rules.push_back(rule);
        } else {
            overlay(rules[place->second].settings, rule.settings);
            rules[place->second].fromSearch = rule.fromSearch;
        }
    }
}

/// A run may leave layers in float that the structure alone would not, and their groups must then say so.
Plan asRun(Plan plan, const Bundle* run)
{
    if (run != nullptr && run->result.mode) {
        for (const NodeOutcome& node : run->analysis.nodes)
            plan.nodes[node.id].precision = node.precision;
    }
    return plan;
}

auto sampleSettings(const Recipe& recipe)
{
    return std::tie(recipe.calibrationPath, recipe.evaluationPath, recipe.data, recipe.verify, recipe.heldOutShare,
                    recipe.seed);
}

} // namespace

void Document::editRecipe(const QString& caption, const RecipeEdit& edit, const QString& mergeKey)
{
    Private& d = *m_private;
    Recipe changed = d.recipe;
    edit(changed);
    changed.modelPath = d.recipe.modelPath;
    if (changed != d.recipe) {
        d.undoStack.push(new RecipeCommand(caption, d.recipe, std::move(changed), mergeKey,
                                           [&d](const Recipe& recipe) { d.setRecipe(recipe); }));
    }
}

void Document::applyRules(const QString& caption, const std::vector<Rule>& rules, const QString& mergeKey)
{
    editRecipe(caption, [&](Recipe& recipe) { mergeRules(recipe.settings.rules, rules); }, mergeKey);
}

void Document::applyToNodes(const QString& caption, const std::vector<NodeId>& nodes, const NodeSettings& settings,
                            const QString& mergeKey)
{
    std::vector<Rule> rules;
    for (const NodeId id : nodes) {
        if (const Node* found = node(id))
            rules.push_back({.match = toQString(found->output(0)), .settings = settings});
    }
    applyRules(caption, rules, mergeKey);
}

void Document::Private::setRecipe(const Recipe& changed)
{
    const Recipe before = std::exchange(recipe, changed);
    emit document.recipeChanged();
    updateStale();

    if (before.settings.backend != recipe.settings.backend)
        updateBackend();
    else if (before.settings != recipe.settings || before.calibrationPath.isEmpty() != recipe.calibrationPath.isEmpty())
        updatePlan();
    if (sampleSettings(before) != sampleSettings(recipe)) {
        samplesInherited = false;
        updateSamples();
    }
}

void Document::Private::updateBackend()
{
    const QString name = recipe.settings.backend;
    // A file with a mistake is watched too, so that mending it is enough.
    if (!backend || !backend->files.contains(name))
        backendWatcher.watch(shippedBackendNames().contains(name) ? QStringList() : QStringList(name));
    backendJob.start([name](const Progress&) { return loadBackend(name); },
                     [this](std::shared_ptr<const Backend> loaded) {
                         backend = std::move(loaded);
                         backendWatcher.watch(backend->files);
                         emit document.backendChanged();
                         updatePlan();
                     });
}

void Document::Private::updatePlan()
{
    // A backend that is loading asks again once it is there.
    if (!shaped.model || !backend || backendJob.isRunning()) {
        planJob.cancel();
        return;
    }
    struct Planned {
        std::shared_ptr<const Plan> plan;
        std::shared_ptr<const PatternGroups> groups;
    };
    const auto work = [model = shaped.model, backend = backend, settings = recipe.settings,
                       hasData = !recipe.calibrationPath.isEmpty(),
                       run = stale ? nullptr : bundle](const Progress& progress) {
        const auto made = std::make_shared<const Plan>(
            provisionalPlan(*model, *backend, settings, effectiveMode(*model, settings, hasData)));
        progress.throwIfCancelled();
        const Plan outcome = asRun(*made, run.get());
        return Planned{made, std::make_shared<const PatternGroups>(findGroups(*model, *backend, &outcome))};
    };
    planJob.start(work, [this](Planned planned) {
        // Panels may still point into the old ones until they hear of the new.
        std::swap(plan, planned.plan);
        std::swap(groups, planned.groups);
        emit document.planChanged();
    });
}

void Document::Private::updateSamples()
{
    samplesError.reset();
    if (source && !(recipe.calibrationPath.isEmpty() && recipe.evaluationPath.isEmpty())) {
        samplesJob.start([recipe = recipe,
                          source = source](const Progress& progress) { return openRunData(recipe, *source, progress); },
                         [this](RunData opened) { samples = std::move(opened); });
    } else {
        samples = {};
        samplesJob.cancel();
    }
    emit document.samplesChanged();
}

void Document::Private::failSamples(const Error& error)
{
    samples = {};
    if (!samplesInherited) {
        samplesError = error;
        document.reportError(error);
        return;
    }
    const bool wasClean = undoStack.isClean();
    document.editRecipe(tr("Remove Data"), [](Recipe& edited) {
        edited.calibrationPath.clear();
        edited.evaluationPath.clear();
        edited.data = {};
    });
    if (wasClean)
        undoStack.setClean();
    document.reportStatus(tr("The earlier data does not fit this model, and is no longer used."));
}

const Recipe& Document::recipe() const
{
    return m_private->recipe;
}

QUndoStack* Document::undoStack() const
{
    return &m_private->undoStack;
}

std::shared_ptr<const Backend> Document::backend() const
{
    return m_private->backend;
}

std::shared_ptr<const Plan> Document::plan() const
{
    return m_private->plan;
}

std::shared_ptr<const PatternGroups> Document::groups() const
{
    return m_private->groups;
}

SamplesPtr Document::calibrationSamples() const
{
    return m_private->samples.calibration;
}

SamplesPtr Document::evaluationSamples() const
{
    return m_private->samples.evaluation;
}

bool Document::isOpeningSamples() const
{
    return m_private->samplesJob.isRunning();
}

const std::optional<Error>& Document::samplesError() const
{
    return m_private->samplesError;
}

} // namespace ql
