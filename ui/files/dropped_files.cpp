#include "ui/files/dropped_files.h"

#include "core/base/error.h"
#include "core/base/text_file.h"
#include "core/bundle/bundle.h"
#include "core/data/beside_model.h"
#include "core/data/data_kind.h"
#include "core/data/model_folder.h"
#include "core/model/model_io.h"

#include <QRegularExpression>

namespace ql {
namespace {

bool matchesPattern(const QString& text, const QString& pattern)
{
    return text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

bool nameMatches(const QString& path, const QString& pattern)
{
    return matchesPattern(QDir(path).dirName(), pattern);
}

bool soundsLikeEvaluation(const QString& path)
{
    return nameMatches(path, uR"((^|[^a-z])(eval|val|test|dev(?![a-z])|hold|held))"_s)
        && !nameMatches(path, u"calib|train"_s);
}

double shareOfLines(const QString& text, const QString& pattern)
{
    const QStringList lines = text.split(u'\n', Qt::SkipEmptyParts).mid(0, 200);
    const auto count = lines.filter(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)).size();
    return lines.isEmpty() ? 0 : static_cast<double>(count) / static_cast<double>(lines.size());
}

constexpr QStringView sampleFileName = uR"(\.(jpe?g|png|bmp|webp|tiff?|np[yz])\b)";

void sortJson(const QString& path, DroppedFiles& files)
{
    const QString text = beginningOfTextFile(path);
    const bool isCoco = matchesPattern(text, uR"re("(images|annotations|categories)"\s*:\s*\[\s*\{)re"_s);
    if (matchesPattern(text, uR"re("(patterns|extends)"\s*:)re"_s)) {
        files.backend = path;
    } else if (matchesPattern(text, uR"re("boxes"\s*:\s*\{)re"_s)
               && matchesPattern(text, uR"re("scores"\s*:\s*\{)re"_s)) {
        files.detectorLayout = path;
    } else if (!isCoco
               && matchesPattern(text, uR"re("(format_version|model|calibration|preset|rules|defaults)"\s*:)re"_s)) {
        files.recipe = loadRecipe(path);
        files.recipePath = path;
    } else if (isCoco || matchesPattern(text, sampleFileName.toString()) || matchesPattern(text, uR"(^\s*\[\s*\d)"_s)) {
        files.labels = path;
    } else {
        files.classNames = path;
    }
}

void sortText(const QString& path, bool modelReadsText, DroppedFiles& files)
{
    const QString text = beginningOfTextFile(path);
    const bool namedAsList = nameMatches(path, u"label|class(es|_?names?|_?index)|synset|categor|names"_s);
    const bool sentences = shareOfLines(text, uR"(^([^\s,]+ ){3})"_s) > 0.5;
    if (shareOfLines(text, sampleFileName.toString() + uR"(|^[\s\d,;"-]+$)"_s) >= 0.5)
        files.labels = path;
    else if (!namedAsList && (modelReadsText || sentences))
        files.data << path;
    else
        files.classNames = path;
}

void sortFolder(const QString& path, DroppedFiles& files)
{
    // YOLO keeps a folder for each split below "labels".
    if (nameMatches(path, u"^(labels|masks|annotations)$"_s) || nameMatches(QFileInfo(path).path(), u"^labels$"_s)) {
        files.labels = path;
        return;
    }
    // Loose models are queued, but the parts of one export are not all meant.
    const QStringList models = isExportFolder(path) ? QStringList(modelFileAt(path)) : modelsInFolder(path);
    files.models << models;
    // Beside a model, pictures and arrays are as likely to be illustrations and weights.
    if (models.isEmpty() || dataKindOf(path) == DataKind::TestDataSets)
        files.data << path;
}

/// False where it is none of the things that QuantLens opens.
bool sortOne(const QString& path, bool modelReadsText, DroppedFiles& files)
{
    // These go with a model, and are found beside it.
    if (nameMatches(path,
                    uR"(^(tokenizer.*|special_tokens_map|added_tokens|.*_config)\.json$|^(vocab|merges)\.txt$)"_s))
        return false;
    if (isBundle(path))
        files.bundle = path;
    else if (QFileInfo(path).isDir())
        sortFolder(path, files);
    else if (nameMatches(path, uR"(\.onnx$)"_s))
        files.models << path;
    else if (nameMatches(path, uR"(\.(so(\.\d+)*|dll|dylib)$)"_s))
        files.libraries << path;
    else if (nameMatches(path, uR"(\.json$)"_s))
        sortJson(path, files);
    else if (dataKindOf(path) == DataKind::Text || nameMatches(path, uR"(\.(names|jsonl)$)"_s))
        sortText(path, modelReadsText, files);
    else if (nameMatches(path, uR"(label.*\.npy$|^y(_\w+)?\.npy$)"_s))
        files.labels = path;
    else if (dataKindOf(path) != DataKind::Unknown)
        files.data << path;
    else
        return false;
    return true;
}

/// A data set is one file or one folder, so loose samples stand for the folder that holds them.
void gatherLooseSamples(QStringList& data)
{
    const auto isPicture = [](const QString& path) {
        return QFileInfo(path).isFile() && dataKindOf(path) == DataKind::Images;
    };
    if (data.size() < 2 || (data.size() == 2 && std::ranges::none_of(data, isPicture)))
        return;
    const QString folder = QFileInfo(data.first()).absolutePath();
    if (std::ranges::any_of(data, [&](const QString& path) { return QFileInfo(path).absolutePath() != folder; })) {
        throw Error(ErrorKind::Usage, {}, Message::tr("These samples lie in several folders."),
                    Message::tr("Drop one folder or file to calibrate on, and at most one more to verify on."));
    }
    data = QStringList{folder};
}

bool holdsOneSample(const QString& path, const DroppedFiles& files, const Model* openModel)
{
    // Counting takes opening the file, and one that is larger is a data set.
    constexpr qint64 mostBytes = 64 << 20;
    const QFileInfo file(path);
    if (file.isFile() && dataKindOf(path) == DataKind::Images)
        return true;
    if (!file.isFile() || file.size() > mostBytes || files.recipe || (files.models.isEmpty() && !openModel))
        return false;
    try {
        return openSamples(path, files.models.isEmpty() ? *openModel : loadModelStructure(files.models.first()), {})
                   ->size()
            == 1;
    } catch (const Error& error) {
        // It may fit with the recipe's settings. If not, opening it as data says why.
        qDebug("Not one sample: %s", error.what());
        return false;
    }
}

/// The column and the order were those of the earlier file.
void replaceLabels(DataOptions& data, const QString& path)
{
    if (std::exchange(data.labelsPath, path) != path) {
        data.labelColumn.clear();
        data.labelOrder.reset();
    }
}

bool isForVerifying(const QString& path, DropPurpose purpose, const Recipe& recipe)
{
    if (purpose != DropPurpose::ByKind)
        return purpose == DropPurpose::Verifying;
    return soundsLikeEvaluation(path) && !recipe.calibrationPath.isEmpty() && recipe.calibrationPath != path;
}

void placeData(const QStringList& data, DropPurpose purpose, Recipe& recipe)
{
    const QString labelled = recipe.evaluationPath.isEmpty() ? recipe.calibrationPath : recipe.evaluationPath;
    if (data.size() == 2) {
        const bool reversed = soundsLikeEvaluation(data[0]) && !soundsLikeEvaluation(data[1]);
        recipe.calibrationPath = data[reversed ? 1 : 0];
        recipe.evaluationPath = data[reversed ? 0 : 1];
    } else if (isForVerifying(data[0], purpose, recipe)) {
        recipe.evaluationPath = data[0];
    } else {
        // The evaluation data came first, and served for both until now.
        if (recipe.evaluationPath.isEmpty() && soundsLikeEvaluation(recipe.calibrationPath)
            && recipe.calibrationPath != data[0])
            recipe.evaluationPath = recipe.calibrationPath;
        recipe.calibrationPath = data[0];
    }
    if (!labelled.isEmpty() && labelled != recipe.calibrationPath && labelled != recipe.evaluationPath)
        replaceLabels(recipe.data, {});
}

void addSentenceOnFile(QStringList& sentences, const Message& sentence, const QString& path)
{
    if (!path.isEmpty())
        sentences << sentence.arg(QDir(path).dirName()).text();
}

} // namespace

bool DroppedFiles::changesSettings() const
{
    return replacesData
        || !(data.isEmpty() && labels.isEmpty() && classNames.isEmpty() && backend.isEmpty()
             && detectorLayout.isEmpty());
}

std::optional<DropPurpose> DroppedFiles::otherPurpose(const Recipe& current) const
{
    if (data.size() != 1 || !models.isEmpty() || recipe || !bundle.isEmpty() || current.calibrationPath.isEmpty()
        || current.calibrationPath == data[0])
        return {};
    return isForVerifying(data[0], purpose, current) ? DropPurpose::Calibrating : DropPurpose::Verifying;
}

void DroppedFiles::applyTo(Recipe& edited) const
{
    if (replacesData) {
        edited.calibrationPath.clear();
        edited.evaluationPath.clear();
        edited.data = {};
    }
    if (!data.isEmpty())
        placeData(data, purpose, edited);
    if (!labels.isEmpty())
        replaceLabels(edited.data, labels);
    if (!classNames.isEmpty())
        edited.data.classNamesPath = classNames;
    if (!backend.isEmpty())
        edited.settings.backend = backend;
    if (!detectorLayout.isEmpty())
        edited.taskChoice.layout = detectorLayout;
}

QString DroppedFiles::describeUse(const Recipe& applied) const
{
    QStringList sentences;
    const auto say = std::bind_front(addSentenceOnFile, std::ref(sentences));
    if (!data.isEmpty()) {
        say(Message::tr("Calibration data: %1."), applied.calibrationPath);
        say(Message::tr("Evaluation data: %1."), applied.evaluationPath);
    }
    say(Message::tr("Labels: %1."), labels);
    say(Message::tr("Class names: %1."), classNames);
    say(Message::tr("Backend: %1, which reloads when you save it."), backend);
    say(Message::tr("Detector layout: %1."), detectorLayout);
    return sentences.join(u' ');
}

QString DroppedFiles::describeDrop(Recipe current) const
{
    QStringList sentences;
    const auto say = std::bind_front(addSentenceOnFile, std::ref(sentences));
    if (models.size() > 1)
        sentences << Message::tr("Open %n model(s).", nullptr, static_cast<int>(models.size())).text();
    for (const QString& path : {models.size() == 1 ? models.first() : QString(), recipePath, bundle})
        say(Message::tr("Open %1."), path);
    for (const QString& library : libraries)
        say(Message::tr("Ask before loading the library %1."), library);
    if (samples.size() > 1)
        sentences << Message::tr("Try %n file(s).", nullptr, static_cast<int>(samples.size())).text();
    else
        say(Message::tr("Try %1."), samples.value(0));
    applyTo(current);
    sentences << describeUse(current);
    return sentences.join(u' ').trimmed();
}

DroppedFiles sortDroppedFiles(const QStringList& paths, const Model* openModel, DropPurpose purpose)
{
    const QString openModelPath = openModel ? openModel->path : QString();
    QStringList droppedModels;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir())
            droppedModels << modelsInFolder(path);
        else if (nameMatches(path, uR"(\.onnx$)"_s))
            droppedModels << path;
    }
    const bool modelReadsText = !fileBesideModel(droppedModels.value(0, openModelPath), u"tokenizer.json"_s).isEmpty();

    DroppedFiles files{.purpose = purpose};
    QStringList unknown;
    for (const QString& given : paths) {
        const QString path = QDir::cleanPath(QFileInfo(given).absoluteFilePath());
        if (!QFileInfo::exists(path)) {
            throw Error(ErrorKind::CannotRead, path, Message::tr("There is no such file or folder."),
                        Message::tr("It may have been moved or renamed. Find it with Open."));
        }
        if (!sortOne(path, modelReadsText, files))
            unknown << path;
    }
    // Beside a model they are its weights, its tokenizer and the like, which are found without being dropped.
    if (!unknown.isEmpty() && files.models.isEmpty()) {
        throw Error(
            ErrorKind::Usage, unknown.first(), Message::tr("QuantLens cannot open this kind of file."),
            Message::tr("Drop a .onnx model, a folder of pictures, a .npy, .npz or text file, labels, a recipe, a "
                        "backend file or a bundle. Export other kinds of model to ONNX first."));
    }
    files.models.removeDuplicates();
    if (purpose == DropPurpose::Trying
        || (files.data.size() == 1 && holdsOneSample(files.data.first(), files, openModel)))
        std::swap(files.samples, files.data);
    gatherLooseSamples(files.data);
    return files;
}

} // namespace ql
