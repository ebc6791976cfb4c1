#include "core/bundle/bundle_writer.h"

#include "core/base/json_file.h"

#include <QJsonArray>

namespace ql {
namespace {

/// In result.json: the bundle's files besides the model, its weights and the three JSON files.
constexpr QLatin1StringView copiedFilesKey("copied_files");
constexpr QLatin1StringView bundleWeightsName("model.onnx.data");
constexpr QDir::Filters everyEntry = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

/// Returns `folder` where a bundle may be put there.
QString requireUsableFolder(const QString& folder, bool force)
{
    const QFileInfo info(folder);
    if (!info.exists() && !info.isSymLink())
        return folder;
    if (!info.isDir()) {
        throw Error(ErrorKind::OutputExists, folder, Message::tr("The output must be a folder, and this is a file."),
                    Message::tr("Name a new folder."));
    }
    if (!info.isWritable() || !info.isReadable()) {
        throw Error(ErrorKind::CannotWrite, folder, Message::tr("The folder cannot be written to."),
                    Message::tr("Check its permissions, or name another folder."));
    }
    if (QDir(folder).isEmpty(everyEntry))
        return folder;
    if (!isBundle(folder)) {
        throw Error(ErrorKind::OutputExists, folder,
                    Message::tr("The folder exists already and is not a bundle, so it is never replaced."),
                    Message::tr("Name a new or empty folder."));
    }
    if (!force) {
        throw Error(ErrorKind::OutputExists, folder, Message::tr("The folder holds an earlier bundle."),
                    Message::tr("Name another folder, or replace the bundle with --force."));
    }
    return folder;
}

/// The files of the bundle in `folder` that are not JSON of ours.
QStringList payloadOf(const QDir& folder)
{
    QStringList names{bundleModelName};
    if (folder.exists(bundleWeightsName))
        names.append(bundleWeightsName);
    const QJsonArray copies =
        readJsonObject(folder.filePath(bundleResultName), ErrorKind::InvalidBundle)[copiedFilesKey].toArray();
    for (const QJsonValue name : copies) {
        const QString path = folder.filePath(name.toString());
        if (QFileInfo(path).isFile() && liesWithin(path, folder.path()) && !name.toString().contains(".."_L1)
            && QDir::isRelativePath(name.toString()))
            names.append(name.toString());
    }
    names.removeDuplicates();
    return names;
}

QStringList entriesAddedByUser(const QDir& folder)
{
    if (!isBundle(folder.path()))
        return {};
    const QStringList own = payloadOf(folder) + QStringList{bundleResultName, bundleRecipeName, bundleAnalysisName};
    QStringList names = folder.entryList(everyEntry);
    names.removeIf([&](const QString& name) { return own.contains(name); });
    return names;
}

QFileInfoList sideFilesIn(const QDir& folder)
{
    QStringList patterns{u"tokenizer*.json"_s,
                         u"tokenizer.model"_s,
                         u"special_tokens_map.json"_s,
                         u"added_tokens.json"_s,
                         u"vocab.*"_s,
                         u"merges.txt"_s,
                         u"spiece.model"_s,
                         u"sentencepiece*.model"_s,
                         u"*config.json"_s,
                         u"config.y*ml"_s,
                         u"config.pbtxt"_s,
                         u"*.names"_s,
                         u"*.labels"_s};
    for (const QString& stem : {u"*label*"_s, u"*classes*"_s, u"*class_names*"_s, u"*class_index*"_s, u"synset*"_s}) {
        for (const QString& ending : {u".txt"_s, u".json"_s, u".csv"_s, u".tsv"_s})
            patterns.append(stem + ending);
    }
    return folder.entryInfoList(patterns, QDir::Files | QDir::Readable, QDir::Name);
}

} // namespace

BundleWriter::BundleWriter(const QString& folder, bool force)
    : m_folder(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()))
    , m_force(force)
    , m_staged(requireUsableFolder(m_folder, force))
{
}

void BundleWriter::refuseToReplace(const QStringList& sources) const
{
    for (const QString& source : sources) {
        if (QFileInfo::exists(source) && liesWithin(source, m_folder)) {
            throw Error(ErrorKind::OutputExists, m_folder,
                        Message::tr("The folder holds %1, which this run reads, so it is never replaced.")
                            .arg(QFileInfo(source).fileName()),
                        Message::tr("Name another folder."));
        }
    }
}

QString BundleWriter::modelPath() const
{
    return m_staged.filePath(bundleModelName);
}

void BundleWriter::copyIn(const QString& source, const QString& name, const Progress& progress)
{
    m_staged.copyIn(source, name, progress);
    if (name != bundleModelName && name != bundleWeightsName)
        m_copies.append(name);
}

void BundleWriter::copyModel(const Model& model, const Progress& progress)
{
    copyIn(model.path, bundleModelName, progress);
    for (const QString& weights : model.externalFiles) {
        const QString name = QFileInfo(model.path).dir().relativeFilePath(weights);
        copyIn(weights, name.startsWith("../"_L1) ? QFileInfo(weights).fileName() : name, progress);
    }
}

void BundleWriter::copySideFiles(const QString& sourceModel, const Progress& progress)
{
    QDir folder = QFileInfo(sourceModel).absoluteDir();
    QFileInfoList files = sideFilesIn(folder);
    // Hugging Face keeps the model in onnx/, and the rest above it.
    if (folder.dirName() == "onnx"_L1 && folder.cdUp())
        files += sideFilesIn(folder);
    for (const QFileInfo& file : std::as_const(files)) {
        if (!m_copies.contains(file.fileName()))
            copyIn(file.filePath(), file.fileName(), progress);
    }
}

void BundleWriter::copyFilesOf(const QString& bundleFolder, const Progress& progress)
{
    const QDir folder(bundleFolder);
    for (const QString& name : payloadOf(folder))
        copyIn(folder.filePath(name), name, progress);
}

BundlePtr BundleWriter::finish(Bundle bundle, const Progress& progress)
{
    const QDir folder(m_folder);
    bundle.folder = m_folder;
    bundle.result.bundleDir = m_folder;
    bundle.result.quantizedModel.path = folder.filePath(bundleModelName);

    QJsonObject result = resultToJson(bundle.result, folder);
    result.insert(copiedFilesKey, QJsonArray::fromStringList(m_copies));
    writeJsonFile(m_staged.filePath(bundleRecipeName), recipeToJson(bundle.recipe, folder));
    writeJsonFile(m_staged.filePath(bundleAnalysisName), analysisToJson(bundle.analysis, bundle.recipe.keepThumbnails),
                  QJsonDocument::Compact);
    writeJsonFile(m_staged.filePath(bundleResultName), result);

    // Something may have appeared there during the run.
    requireUsableFolder(m_folder, m_force);
    progress.report(1);
    m_staged.commit(entriesAddedByUser(folder));
    return std::make_shared<const Bundle>(std::move(bundle));
}

} // namespace ql
