#include "ui/files/file_opener.h"

#include "core/bundle/privacy.h"
#include "core/data/data_kind.h"
#include "core/model/model_io.h"
#include "core/ops/existing_quantization.h"
#include "ui/common/preferences.h"
#include "ui/document/trial_state.h"
#include "ui/files/controller_context.h"
#include "ui/files/example.h"
#include "ui/files/operator_libraries.h"
#include "ui/files/recipe_file.h"
#include "ui/files/target_libraries.h"
#include "ui/queue/model_queue.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QUndoStack>

namespace ql {

struct FileOpener::Examined {
    DroppedFiles files;
    /// Set where two dropped models, or one and the open model, are a float model and a quantized copy of it.
    QString floatModel;
    QString quantizedModel;

    void findPair(const Model& first, const Model& second)
    {
        const auto inputs = [](const Model& model) {
            return std::set(model.graph.inputs.begin(), model.graph.inputs.end());
        };
        const bool firstQuantized = isAlreadyQuantized(first);
        if (firstQuantized == isAlreadyQuantized(second) || inputs(first) != inputs(second))
            return;
        floatModel = firstQuantized ? second.path : first.path;
        quantizedModel = firstQuantized ? first.path : second.path;
    }

    static Examined of(const QStringList& paths, DropPurpose purpose, const std::shared_ptr<const Model>& open,
                       const Progress& progress)
    {
        Examined drop{sortDroppedFiles(paths, open.get(), purpose)};
        const QStringList& models = drop.files.models;
        try {
            const Progress reading = progress.stage(Message::tr("Reading the files"), 0, 1);
            if (models.size() == 2)
                drop.findPair(loadModel(models[0], reading.part(0, 0.5)), loadModel(models[1], reading.part(0.5, 1)));
            else if (models.size() == 1 && open && open->path != models[0] && !drop.files.recipe)
                drop.findPair(*open, loadModel(models[0], reading));
        } catch (const Error& error) {
            // Opening or queueing the model reports it.
            qDebug("Not a pair of models: %s", error.what());
        }
        return drop;
    }
};

FileOpener::FileOpener(ControllerContext& context, RecipeFile& recipeFile, OperatorLibraries& libraries,
                       TargetLibraries& target, ModelQueue& queue)
    : m_context(context)
    , m_recipeFile(recipeFile)
    , m_libraries(libraries)
    , m_target(target)
    , m_queue(queue)
{
    context.document.reporter.watchJob(m_job);
    context.document.reporter.watchJob(m_exampleJob);
    connect(&m_job, &Job::failed, this, &FileOpener::finishDrop);
    connect(&m_job, &Job::cancelled, this, &FileOpener::finishDrop);
    connect(&context.document.samples, &SampleState::changed, this, &FileOpener::resumeComparison);
    connect(&context.document.model, &ModelState::changed, this,
            [this] { m_context.messages.dismiss(BannerTopic::Comparison); });
}

void FileOpener::openFor(DropPurpose purpose, const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    m_drops.emplace_back(paths, purpose);
    if (!m_busy)
        openNext();
}

void FileOpener::openNext()
{
    m_busy = !m_drops.empty();
    if (!m_busy)
        return;
    const std::pair next = m_drops.front();
    m_drops.pop_front();
    m_job.start([next, open = m_context.document.model.source()](
                    const Progress& progress) { return Examined::of(next.first, next.second, open, progress); },
                [this](Examined drop) { act(std::move(drop)); });
}

void FileOpener::finishDrop()
{
    m_context.document.model.afterOpening(this, [this] { openNext(); });
}

void FileOpener::act(Examined drop)
{
    Document& document = m_context.document;
    DroppedFiles& files = drop.files;
    m_context.messages.dismiss(BannerTopic::General);
    QStringList libraries = files.libraries;
    m_target.takeDropped(libraries);
    if (!libraries.isEmpty())
        m_libraries.confirmAndRegister(libraries);

    if (!drop.floatModel.isEmpty() && files.models.size() == 1 && !askToCompare(drop.floatModel, drop.quantizedModel))
        drop.floatModel.clear();
    if (!drop.floatModel.isEmpty())
        files.models =
            drop.floatModel == document.recipe.current().modelPath ? QStringList() : QStringList(drop.floatModel);
    // Another model inherits no data where it brings its own, and never the example's.
    const bool otherModel = document.model.current() && !files.models.isEmpty()
                         && files.models.first() != document.recipe.current().modelPath;
    files.replacesData = otherModel && !files.recipe
                      && (!files.data.isEmpty() || belongsToExample(document.recipe.current().calibrationPath));
    // A comparison calibrates nothing.
    if (!drop.floatModel.isEmpty()
        || (files.models.isEmpty() && m_context.messages.find(BannerTopic::Comparison) != nullptr))
        files.purpose = DropPurpose::Verifying;
    if (!openMainFile(files)) {
        finishDrop();
        return;
    }

    document.model.afterOpening(this, [this, &document, drop, withModel = document.model.isOpening()] {
        const DroppedFiles& files = drop.files;
        const QString wanted = files.models.value(0, files.recipe ? files.recipe->modelPath : QString());
        const bool opened = wanted.isEmpty() || wanted == document.recipe.current().modelPath;
        if (opened && files.recipe && !files.recipe->modelPath.isEmpty() && wanted == files.recipe->modelPath) {
            m_recipeFile.setPath(files.recipePath);
            document.recipe.undoStack()->setClean();
            addRecentFile(files.recipePath);
        } else if (opened && !(wanted + files.bundle).isEmpty()) {
            addRecentFile(files.bundle.isEmpty() ? wanted : files.bundle);
        }
        // The data of a model that failed to open is not meant for the one that is still there.
        if (opened || !document.model.current())
            applySettings(files, withModel);
        if (opened && !files.samples.isEmpty())
            trySamples(files.samples);
        if (opened && !drop.floatModel.isEmpty())
            compareWith(drop.quantizedModel);
        if (files.models.size() > 1)
            m_queue.add(files.models);
        finishDrop();
    });
}

bool FileOpener::askToCompare(const QString& floatModel, const QString& otherModel) const
{
    QMessageBox box(QMessageBox::Question, tr("Compare Models"),
                    tr("%1 is quantized and takes the same inputs as %2. Compare the two?")
                        .arg(QFileInfo(otherModel).fileName(), QFileInfo(floatModel).fileName()),
                    QMessageBox::NoButton, m_context.window);
    box.setTextFormat(Qt::PlainText);
    QPushButton* compare = box.addButton(tr("Compare"), QMessageBox::AcceptRole);
    box.addButton(tr("Just Open It"), QMessageBox::RejectRole);
    box.setDefaultButton(compare);
    box.exec();
    return box.clickedButton() == compare;
}

bool FileOpener::openMainFile(const DroppedFiles& files)
{
    Document& document = m_context.document;
    const QString& current = document.recipe.current().modelPath;
    const QString model = files.models.value(0, files.recipe ? files.recipe->modelPath : QString());
    const bool leaving = !files.bundle.isEmpty() || (!model.isEmpty() && model != current);
    if (leaving && !m_recipeFile.confirmLeaving())
        return false;

    if (!files.bundle.isEmpty()) {
        document.openBundle(files.bundle);
    } else if (files.recipe) {
        Recipe recipe = withModel(*files.recipe, model);
        // A recipe of settings alone leaves the data as it is.
        if (!leaving && recipe.calibrationPath.isEmpty() && recipe.evaluationPath.isEmpty()) {
            recipe.calibrationPath = document.recipe.current().calibrationPath;
            recipe.evaluationPath = document.recipe.current().evaluationPath;
        }
        document.openRecipe(recipe);
    } else if (!model.isEmpty()) {
        document.openModel(model);
    }
    return true;
}

void FileOpener::applySettings(const DroppedFiles& files, bool withModel)
{
    if (!files.changesSettings())
        return;
    Document& document = m_context.document;
    const bool nothingToLose = withModel && !files.recipe && !document.recipe.isModified();
    document.recipe.edit(tr("Add Files"), [&](Recipe& recipe) { files.applyTo(recipe); });
    if (nothingToLose)
        document.recipe.undoStack()->setClean();

    document.reporter.reportStatus(files.describeUse(document.recipe.current()));
}

void FileOpener::trySamples(const QStringList& paths)
{
    Document& document = m_context.document;
    document.part<TrialState>().tryFiles(paths);
    emit document.toolRequested(Tool::Try);
    if (!document.model.source())
        document.reporter.reportStatus(tr("Open a model to try %1 on.").arg(QDir(paths.first()).dirName()));
}

void FileOpener::tryText(const QString& text)
{
    m_context.document.part<TrialState>().tryText(text);
    emit m_context.document.toolRequested(Tool::Try);
}

void FileOpener::compareWith(const QString& otherModel)
{
    const Recipe& recipe = m_context.document.recipe.current();
    if (!(recipe.calibrationPath + recipe.evaluationPath).isEmpty()) {
        m_context.document.runner.startComparison(otherModel);
        return;
    }
    m_awaitingSamples = otherModel;
    m_context.messages.post(
        {.topic = BannerTopic::Comparison,
         .severity = Severity::Information,
         .text = Message::tr("Drop samples to compare this model with %1.").arg(QFileInfo(otherModel).fileName())});
}

void FileOpener::resumeComparison()
{
    const Document& document = m_context.document;
    const bool ready =
        !document.samples.isOpening() && (document.samples.calibration() || document.samples.evaluation());
    if (ready && m_context.messages.find(BannerTopic::Comparison) != nullptr) {
        m_context.messages.dismiss(BannerTopic::Comparison);
        compareWith(m_awaitingSamples);
    }
}

QString FileOpener::startingFolder() const
{
    const QString last = recentFiles().value(0);
    return last.isEmpty() ? QString() : QFileInfo(last).absolutePath();
}

void FileOpener::chooseAndOpen()
{
    const QStringList filters{tr("Models, recipes and results (*.onnx *.json)"),
                              tr("Samples (%1)").arg(dataFilePatterns().join(u' ')), tr("All files (*)")};
    open(QFileDialog::getOpenFileNames(m_context.window, tr("Open"), startingFolder(), filters.join(";;"_L1)));
}

void FileOpener::chooseAndOpenFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(m_context.window, tr("Open Folder"), startingFolder());
    if (!folder.isEmpty())
        open({folder});
}

void FileOpener::chooseAndOpenBundle()
{
    const QString folder = QFileDialog::getExistingDirectory(m_context.window, tr("Open Bundle"), startingFolder());
    if (!folder.isEmpty() && m_recipeFile.confirmLeaving())
        m_context.document.openBundle(folder);
}

void FileOpener::chooseAndCompare()
{
    const QString other = QFileDialog::getOpenFileName(m_context.window, tr("Compare with Another Model"),
                                                       startingFolder(), tr("ONNX models (*.onnx)"));
    if (!other.isEmpty())
        compareWith(other);
}

void FileOpener::tryExample()
{
    if (!m_recipeFile.confirmLeaving())
        return;
    m_exampleJob.start([](const Progress&) { return unpackExample(); },
                       [this](const Recipe& recipe) {
                           m_context.document.openRecipe(recipe);
                           m_context.document.runner.startRun();
                       });
}

void FileOpener::closeModel()
{
    if (m_recipeFile.confirmLeaving())
        m_context.document.close();
}

} // namespace ql
