#include "ui/document/document.h"

#include "core/base/private_path.h"
#include "core/bundle/bundle.h"
#include "core/bundle/privacy.h"
#include "core/model/model_io.h"
#include "core/scheme/plan.h"
#include "core/scheme/techniques.h"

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

Recipe withoutModelSettings(Recipe recipe)
{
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
    connect(&model, &ModelState::fileChanged, this, [this] {
        if (runner.job().isRunning())
            m_reloadAfterTask = true;
        else if (!model.isOpening())
            reloadModel();
    });
    connect(&runner.job(), &Job::finished, this, [this] {
        if (std::exchange(m_reloadAfterTask, false) && !model.isOpening())
            reloadModel();
    });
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
    load(path, [this, earlierData = recipe.current().calibrationPath](IndexedModel loaded) {
        const Recipe kept = recipe.current();
        // A bundle whose model had moved keeps its results and settings once that model is found.
        const BundlePtr orphan = model.source() ? nullptr : result.bundle();
        if (orphan && orphan->result.floatModel.sizeBytes == sizeOnDisk(*loaded.model)) {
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
    load(opened.modelPath, [this, opened](IndexedModel loaded) { replaceModel(std::move(loaded), opened); });
}

void Document::openBundle(const QString& folder)
{
    struct Opened {
        BundlePtr bundle;
        IndexedModel model;
    };
    const auto read = [folder, openPath = openPath()](const Progress& progress) {
        Opened opened{.bundle = loadBundle(folder, progress)};
        const QString& path = opened.bundle->recipe.modelPath;
        if (!isSameFile(openPath, path) && QFileInfo::exists(path))
            opened.model = loadIndexed(path, progress);
        // The results' node ids would point at the wrong nodes of another model.
        if (opened.model.model && sizeOnDisk(*opened.model.model) != opened.bundle->result.floatModel.sizeBytes)
            opened.model = {};
        return opened;
    };
    model.openJob().start(read, [this](Opened opened) {
        const Recipe& restored = opened.bundle->recipe;
        if (isSameFile(openPath(), restored.modelPath))
            recipe.edit(tr("Restore Run"), [&](Recipe& current) { current = restored; });
        else
            replaceModel(std::move(opened.model), restored);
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
        load(openPath(), [this](IndexedModel loaded) { adoptReloaded(std::move(loaded)); });
}

void Document::close()
{
    model.openJob().cancel();
    replaceModel({}, {});
}

void Document::load(const QString& path, std::function<void(IndexedModel)> adopt)
{
    model.openJob().start([path](const Progress& progress) { return loadIndexed(path, progress); }, std::move(adopt));
}

void Document::replaceModel(IndexedModel loaded, Recipe newRecipe)
{
    m_reloadAfterTask = false;
    runner.job().cancel();
    if (loaded.model)
        newRecipe = withModel(std::move(newRecipe), loaded.model->path);

    // All parts change before any says so, or a panel would see the new model beside the old results.
    const IndexedModel previous = model.exchange(std::move(loaded), {});
    const bool hadBundle = result.drop();
    samples.setInherited(false);
    backend.followRecipe(recipe.exchange(std::move(newRecipe)));

    model.announce();
    emit recipe.changed();
    runner.setSearchPoints({});
    if (hadBundle)
        emit result.changed();
    result.updateStale();
}

void Document::adoptReloaded(IndexedModel loaded)
{
    m_reloadAfterTask = false;
    // Results name nodes by id, so they survive new weights but not a new structure.
    const bool sameNodes = model.hasSameNodes(loaded);
    if (!sameNodes)
        runner.job().cancel();
    const IndexedModel previous = model.exchange(std::move(loaded), model.shapeBindings());
    const bool droppedBundle = !sameNodes && result.drop();

    model.announce();
    if (droppedBundle)
        emit result.changed();
    result.markFilesChanged();
    reporter.reportStatus(tr("Reloaded %1.").arg(QFileInfo(openPath()).fileName()));
}

} // namespace ql
