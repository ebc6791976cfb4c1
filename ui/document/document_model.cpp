#include "core/model/model_io.h"
#include "core/passes/prepare.h"
#include "ui/document/document_private.h"

#include "core/base/private_path.h"
#include "core/bundle/privacy.h"

#include <QFileInfo>

namespace ql {
namespace {

IndexedModel loadIndexed(const QString& path, const Progress& progress)
{
    requireKnownPlace(path, "MODEL"_L1);
    return IndexedModel::of(
        loadModel(path, progress.stage(Message::tr("Opening %1").arg(QFileInfo(path).fileName()), 0, 1)));
}

bool isSameFile(const QString& first, const QString& second)
{
    return !first.isEmpty() && QFileInfo(first).absoluteFilePath() == QFileInfo(second).absoluteFilePath();
}

bool haveSameNodes(const IndexedModel& first, const IndexedModel& second)
{
    return first.nodes.size() == second.nodes.size() && std::ranges::all_of(first.nodes, [&](const auto& entry) {
               const auto other = second.nodes.find(entry.first);
               return other != second.nodes.end() && other->second->op == entry.second->op
                   && other->second->outputs == entry.second->outputs;
           });
}

Recipe withoutModelSettings(Recipe recipe)
{
    recipe.settings.rules.clear();
    recipe.settings.mode.reset();
    recipe.classAxes.clear();
    recipe.data.preprocessing.clear();
    recipe.data.inputShapes.clear();
    return recipe;
}

} // namespace

IndexedModel IndexedModel::of(Model model)
{
    IndexedModel indexed{.model = std::make_shared<const Model>(std::move(model))};
    const auto add = [&](const Node& node, const Graph&) { indexed.nodes.emplace(node.id, &node); };
    forEachNode(indexed.model->graph, add);
    for (const Function& function : indexed.model->functions)
        forEachNode(function.body, add);
    return indexed;
}

void Document::openModel(const QString& path)
{
    Private& d = *m_private;
    if (d.source && isSameFile(d.source->path, path)) {
        reloadModel();
        return;
    }
    d.open(path, [&d, before = d.recipe](IndexedModel loaded) {
        // A bundle whose model had moved keeps its results and settings once that model is found.
        const BundlePtr orphan = d.source ? nullptr : d.bundle;
        if (orphan && orphan->result.floatModel.sizeBytes == sizeOnDisk(*loaded.model)) {
            d.replaceModel(std::move(loaded), d.recipe);
            d.setBundle(orphan, d.recipe);
            return;
        }
        const bool inherited = d.samples.calibration && before.calibrationPath == d.recipe.calibrationPath;
        d.replaceModel(std::move(loaded), d.recipe.modelPath.isEmpty() ? d.recipe : withoutModelSettings(d.recipe));
        d.samplesInherited = inherited;
    });
}

void Document::openRecipe(const Recipe& recipe)
{
    Private& d = *m_private;
    if (recipe.modelPath.isEmpty() || (d.source && isSameFile(d.source->path, recipe.modelPath))) {
        d.openJob.cancel();
        editRecipe(tr("Open Recipe"), [&](Recipe& current) { current = recipe; });
        return;
    }
    d.open(recipe.modelPath, [&d, recipe](IndexedModel loaded) { d.replaceModel(std::move(loaded), recipe); });
}

void Document::openBundle(const QString& folder)
{
    struct Opened {
        BundlePtr bundle;
        IndexedModel model;
    };
    Private& d = *m_private;
    const auto load = [folder, openPath = d.source ? d.source->path : QString()](const Progress& progress) {
        Opened opened{.bundle = loadBundle(folder, progress)};
        const QString& path = opened.bundle->recipe.modelPath;
        if (!isSameFile(openPath, path) && QFileInfo::exists(path))
            opened.model = loadIndexed(path, progress);
        // The results' node ids would point at the wrong nodes of another model.
        if (opened.model.model && sizeOnDisk(*opened.model.model) != opened.bundle->result.floatModel.sizeBytes)
            opened.model = {};
        return opened;
    };
    d.openJob.start(load, [this, &d](Opened opened) {
        const Recipe& recipe = opened.bundle->recipe;
        if (d.source && isSameFile(d.source->path, recipe.modelPath))
            editRecipe(tr("Restore Run"), [&](Recipe& current) { current = recipe; });
        else
            d.replaceModel(std::move(opened.model), recipe);
        d.setBundle(opened.bundle, d.recipe);
        if (!d.source) {
            reportError({ErrorKind::CannotRead, recipe.modelPath,
                         Message::tr("The model that these results came from has moved or changed."),
                         Message::tr("The plots and the report work without it. Drop it here to see its graph too.")});
        }
    });
}

void Document::reloadModel()
{
    Private& d = *m_private;
    if (d.source)
        d.open(d.source->path, [&d](IndexedModel loaded) { d.adoptReloaded(std::move(loaded)); });
}

void Document::close()
{
    m_private->openJob.cancel();
    m_private->replaceModel({}, {});
}

void Document::Private::open(const QString& path, std::function<void(IndexedModel)> adopt)
{
    openJob.start([path](const Progress& progress) { return loadIndexed(path, progress); }, std::move(adopt));
}

void Document::Private::replaceModel(IndexedModel loaded, Recipe newRecipe)
{
    reloadAfterTask = false;
    taskJob.cancel();
    // Panels may still point into the old model until they hear of the new one.
    const IndexedModel previous = std::exchange(shaped, std::move(loaded));
    const bool hadBundle = std::exchange(bundle, nullptr) != nullptr;
    bindings = {};
    searchPoints.clear();
    samplesInherited = false;

    if (shaped.model)
        newRecipe = withModel(std::move(newRecipe), shaped.model->path);
    const bool otherBackend = newRecipe.settings.backend != recipe.settings.backend;
    recipe = std::move(newRecipe);
    undoStack.clear();
    if (otherBackend)
        updateBackend();

    announceModel();
    emit document.recipeChanged();
    emit document.searchPointsChanged();
    if (hadBundle)
        emit document.bundleChanged();
    updateStale();
}

void Document::Private::adoptReloaded(IndexedModel loaded)
{
    reloadAfterTask = false;
    const IndexedModel previous = std::exchange(shaped, std::move(loaded));
    // Results name nodes by id, so they survive new weights but not a new structure.
    const bool sameNodes = haveSameNodes(previous, shaped);
    if (!sameNodes)
        taskJob.cancel();
    const bool dropBundle = bundle && !sameNodes;
    if (dropBundle)
        bundle.reset();
    filesChanged = true;

    announceModel();
    if (dropBundle)
        emit document.bundleChanged();
    updateStale();
    document.reportStatus(tr("Reloaded %1.").arg(QFileInfo(source->path).fileName()));
}

void Document::Private::announceModel()
{
    source = shaped.model;
    selection.clear();
    plan.reset();
    groups.reset();
    missingOperators.clear();
    samples = {};
    calibrationCache.reset();
    modelWatcher.watch(source ? QStringList(source->path) + source->externalFiles : QStringList());

    emit document.modelChanged();
    emit document.selectionChanged();
    emit document.planChanged();
    emit document.missingOperatorsChanged();
    updateShapes();
    updatePlan();
    updateMissingOperators();
    updateSamples();
}

void Document::Private::updateShapes()
{
    const bool learn = !runtime.customOpLibraries.isEmpty();
    if (!source || (bindings == ShapeBindings() && !learn && shaped.model == source)) {
        shapesJob.cancel();
        return;
    }
    const auto infer = [source = source, bindings = bindings, runtime = runtime, learn](const Progress&) {
        Model model = *source;
        inferShapes(model, bindings);
        // Only a run can tell what a library's operators give.
        if (learn && !ql::missingOperators(model, {}).empty() && ql::missingOperators(model, runtime).empty()) {
            try {
                learnTypes(model, syntheticInputs(model), runtime);
            } catch (const Error& error) {
                qInfo("Shapes after custom operators stay unknown: %s", error.what());
            }
        }
        return IndexedModel::of(std::move(model));
    };
    shapesJob.start(infer, [this](IndexedModel inferred) {
        const IndexedModel previous = std::exchange(shaped, std::move(inferred));
        emit document.shapesChanged();
        updatePlan();
    });
}

void Document::Private::updateMissingOperators()
{
    if (!source) {
        operatorsJob.cancel();
        return;
    }
    operatorsJob.start(
        [source = source, runtime = runtime](const Progress&) { return ql::missingOperators(*source, runtime); },
        [this](std::vector<MissingOperator> missing) {
            if (missing.empty() && missingOperators.empty())
                return;
            missingOperators = std::move(missing);
            emit document.missingOperatorsChanged();
        });
}

bool Document::isOpening() const
{
    return m_private->openJob.isRunning();
}

std::shared_ptr<const Model> Document::model() const
{
    return m_private->shaped.model;
}

std::shared_ptr<const Model> Document::sourceModel() const
{
    return m_private->source;
}

const Node* Document::node(NodeId id) const
{
    const auto found = m_private->shaped.nodes.find(id);
    return found == m_private->shaped.nodes.end() ? nullptr : found->second;
}

const ShapeBindings& Document::shapeBindings() const
{
    return m_private->bindings;
}

void Document::setShapeBindings(const ShapeBindings& bindings)
{
    if (std::exchange(m_private->bindings, bindings) != bindings)
        m_private->updateShapes();
}

const RuntimeOptions& Document::runtimeOptions() const
{
    return m_private->runtime;
}

void Document::setRuntimeOptions(const RuntimeOptions& options)
{
    const bool otherLibraries =
        std::exchange(m_private->runtime, options).customOpLibraries != options.customOpLibraries;
    emit runtimeOptionsChanged();
    if (otherLibraries) {
        m_private->calibrationCache.reset();
        m_private->updateMissingOperators();
        m_private->updateShapes();
    }
}

const std::vector<MissingOperator>& Document::missingOperators() const
{
    return m_private->missingOperators;
}

} // namespace ql
