#include "ui/document/document.h"

#include "core/base/private_path.h"
#include "core/bundle/bundle.h"
#include "core/bundle/privacy.h"
#include "core/model/model_io.h"
#include "core/scheme/plan.h"
#include "core/scheme/techniques.h"
#include "ui/document/edit_state.h"

#include <QFileInfo>

namespace ql {
namespace {

ModelVersions loadVersions(const QString& path, const std::vector<ModelEdit>& edits, const RuntimeOptions& runtime,
                           const Progress& progress)
{
    requireKnownPlace(path, "MODEL"_L1);
    const double readAt = edits.empty() ? 1 : 0.3;
    ModelVersions versions(
        loadModel(path, progress.stage(Message::tr("Opening %1").arg(QFileInfo(path).fileName()), 0, readAt)));
    versions.derive(edits, runtime, progress.part(readAt, 1));
    return versions;
}

/// The results' node ids would point at the wrong nodes of another model.
bool isModelOf(const Bundle& bundle, const ModelVersions& versions)
{
    return !versions.failure() && bundle.result.floatFileBytes() == sizeOnDisk(*versions.nearestTo({})->indexed.model);
}

bool isSameFile(const QString& first, const QString& second)
{
    return !first.isEmpty() && QFileInfo(first).absoluteFilePath() == QFileInfo(second).absoluteFilePath();
}

Recipe withoutModelSettings(Recipe recipe)
{
    recipe.edits.clear();
    recipe.settings.rules.clear();
    recipe.settings.mode.reset();
    recipe.taskChoice = {};
    recipe.thresholds.minScore.reset();
    recipe.data.preprocessing.clear();
    recipe.data.inputShapes.clear();
    return recipe;
}

} // namespace

Document::Document()
{
    // It must be the first to hear of a change to the recipe.
    const EditState& edits = part<EditState>();
    const auto reloadWhenIdle = [this] {
        if (m_reloadAfterTask && !runner.job().isRunning() && !model.isOpening()) {
            m_reloadAfterTask = false;
            reloadModel();
        }
    };
    connect(&model, &ModelState::fileChanged, this, [this, &edits, reloadWhenIdle] {
        m_reloadAfterTask = m_reloadAfterTask || !model.isOpening() || edits.isWorking();
        reloadWhenIdle();
    });
    connect(&runner.job(), &Job::finished, this, reloadWhenIdle);
    connect(&model.openJob(), &Job::finished, this, reloadWhenIdle);
}

Document::~Document()
{
    // Children that keep view state may still read the document as they go.
    while (!children().isEmpty())
        delete children().last();
}

void Document::openModel(const QString& path)
{
    if (isSameFile(openPath(), path)) {
        reloadModel();
        return;
    }
    // Edits that came without a model, in a recipe or a bundle, are meant for this one.
    const std::vector<ModelEdit> edits = model.source() ? std::vector<ModelEdit>() : recipe.current().edits;
    load(path, edits, [this, earlierData = recipe.current().calibrationPath](ModelVersions loaded) {
        const Recipe kept = recipe.current();
        // A bundle whose model had moved keeps its results and settings once that model is found.
        const BundlePtr orphan = model.source() ? nullptr : result.bundle();
        if (orphan && isModelOf(*orphan, loaded)) {
            replaceModel(std::move(loaded), kept);
            result.show(orphan, recipe.current());
            return;
        }
        const bool inherited = samples.calibration() && earlierData == kept.calibrationPath;
        replaceModel(std::move(loaded), kept.modelPath.isEmpty() ? kept : withoutModelSettings(kept));
        samples.setInherited(inherited);
    });
}

void Document::openRecipe(const Recipe& opened)
{
    if (opened.modelPath.isEmpty() || isSameFile(openPath(), opened.modelPath)) {
        model.openJob().cancel();
        recipe.edit(tr("Open Recipe"), [&](Recipe& current) { current = opened; });
        return;
    }
    load(opened.modelPath, opened.edits,
         [this, opened](ModelVersions loaded) { replaceModel(std::move(loaded), opened); });
}

void Document::openBundle(const QString& folder)
{
    struct Opened {
        BundlePtr bundle;
        ModelVersions versions;
    };
    const auto read = [folder, openPath = openPath(), open = part<EditState>().versions(),
                       options = runtime.options()](const Progress& progress) {
        Opened opened{.bundle = loadBundle(folder, progress)};
        const Recipe& restored = opened.bundle->recipe;
        if (isSameFile(openPath, restored.modelPath)) {
            opened.versions = open;
            opened.versions.derive(restored.edits, options, progress);
            if (opened.versions.failure())
                throw Error(opened.versions.failure()->error);
        } else if (QFileInfo::exists(restored.modelPath)) {
            opened.versions = loadVersions(restored.modelPath, restored.edits, options, progress);
            if (!isModelOf(*opened.bundle, opened.versions))
                opened.versions = {};
        }
        return opened;
    };
    model.openJob().start(read, [this](Opened opened) {
        const Recipe& restored = opened.bundle->recipe;
        if (isSameFile(openPath(), restored.modelPath)) {
            part<EditState>().setVersions(std::move(opened.versions));
            recipe.edit(tr("Restore Run"), [&](Recipe& current) { current = restored; });
        } else {
            replaceModel(std::move(opened.versions), restored);
        }
        result.show(opened.bundle, recipe.current());
        if (!model.source()) {
            reporter.reportError(
                {ErrorKind::CannotRead, restored.modelPath,
                 Message::tr("The model that these results came from has moved or changed."),
                 Message::tr("The plots and the report work without it. Drop it here to see its graph too.")});
        }
    });
}

void Document::showBundle(BundlePtr bundle)
{
    Recipe madeFrom = bundle ? bundle->recipe : Recipe();
    // A bundle names the mode that "Automatic" chose, which is no change of settings.
    const bool fellBack = bundle && bundle->result.notice(kinds::noSpeedFromIntegers);
    if (!recipe.current().settings.mode
        && (fellBack || (plan.current() && plan.current()->mode == madeFrom.settings.mode)))
        madeFrom.settings.mode.reset();
    // Nor are the choices of a search that the settings leave on.
    if (bundle && bundle->result.searchAim != SearchAim::Nothing
        && isSwitchedOn(Technique::Search, recipe.current().settings)) {
        std::erase_if(madeFrom.settings.rules, [](const Rule& rule) { return rule.fromSearch; });
        madeFrom.settings.techniques.erase(Technique::Search);
    }
    result.show(std::move(bundle), madeFrom);
}

void Document::reloadModel()
{
    if (model.source())
        load(openPath(), recipe.current().edits, [this](ModelVersions loaded) { adoptReloaded(std::move(loaded)); });
}

void Document::close()
{
    model.openJob().cancel();
    replaceModel({}, {});
}

void Document::load(const QString& path, const std::vector<ModelEdit>& edits, std::function<void(ModelVersions)> adopt)
{
    model.openJob().start([path, edits, options = runtime.options()](
                              const Progress& progress) { return loadVersions(path, edits, options, progress); },
                          std::move(adopt));
}

void Document::replaceModel(ModelVersions loaded, Recipe newRecipe)
{
    m_reloadAfterTask = false;
    runner.job().cancel();
    if (!loaded.isEmpty())
        newRecipe = withModel(std::move(newRecipe), loaded.nearestTo({})->indexed.model->path);

    // All parts change before any says so, or a panel would see the new model beside the old results.
    const IndexedModel previous = part<EditState>().exchange(std::move(loaded), newRecipe);
    const bool hadBundle = result.exchange({}).bundle != nullptr;
    samples.setInherited(false);
    backend.followRecipe(recipe.exchange(std::move(newRecipe)));

    part<EditState>().announce();
    emit recipe.changed();
    runner.setSearchPoints({});
    if (hadBundle)
        emit result.changed();
    result.updateStale();
}

void Document::adoptReloaded(ModelVersions loaded)
{
    m_reloadAfterTask = false;
    // Results name nodes by id, so they survive new weights but not a new structure.
    const bool sameNodes = model.hasSameNodes(loaded.nearestTo(recipe.current().edits)->indexed);
    if (!sameNodes)
        runner.job().cancel();
    const IndexedModel previous = part<EditState>().exchange(std::move(loaded), recipe.current());
    const bool droppedBundle = !sameNodes && result.exchange({}).bundle != nullptr;

    part<EditState>().announce();
    if (droppedBundle)
        emit result.changed();
    result.markFilesChanged();
    reporter.reportStatus(tr("Reloaded %1.").arg(QFileInfo(openPath()).fileName()));
}

} // namespace ql
