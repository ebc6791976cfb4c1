#include "core/bundle/bundle_files.h"

#include "core/analysis/file_facts.h"
#include "core/base/export_signature.h"
#include "core/base/json_file.h"
#include "core/base/paths.h"
#include "core/model/model_io.h"

namespace ql {
namespace {

/// The name comes from a file that anyone may have edited.
bool isFileInside(const QDir& folder, const QString& name)
{
    const QString path = folder.filePath(name);
    return QDir::isRelativePath(name) && QDir::cleanPath(name) == name && QFileInfo(path).isFile()
        && !name.startsWith("../"_L1) && liesWithin(QFileInfo(path).canonicalFilePath(), folder.path());
}

bool hasWeightsBeside(const QDir& folder, const RunResult& result)
{
    return isFileInside(folder, bundleWeightsName)
        && QFileInfo(folder.filePath(bundleModelName)).size() != result.quantizedModel.sizeBytes;
}

/// Only what result.json says of the files, so that a bundle can be replaced whatever else is wrong with it.
RunResult recordOfFiles(const QDir& folder)
{
    const QJsonValue json = readJsonObject(folder.filePath(bundleResultName), ErrorKind::InvalidBundle);
    const QJsonValue hashes = json["hashes"_L1];
    RunResult result{.quantizedModel = {.sizeBytes = json["quantized_size_bytes"_L1].toInteger(),
                                        .sha256 = hashes["output_model_sha256"_L1].toString()}};
    for (const QString& name : json["copied_files"_L1].toVariant().toStringList())
        result.copiedFiles[name.toStdString()] = hashes["copied_files"_L1][name].toString();
    return result;
}

} // namespace

QString sha256OfFile(const QString& path, const Progress& progress)
{
    return factsOfFiles({path}, progress).sha256;
}

QStringList payloadOf(const QDir& folder, const RunResult& result)
{
    QStringList names{bundleModelName};
    if (hasWeightsBeside(folder, result))
        names.append(bundleWeightsName);
    for (const auto& [name, hash] : result.copiedFiles) {
        if (isFileInside(folder, toQString(name)))
            names.append(toQString(name));
    }
    names.removeDuplicates();
    return names;
}

QStringList replaceableFilesOf(const QDir& folder, const std::map<QString, QString>& sideFiles,
                               const Progress& progress)
{
    const RunResult result = recordOfFiles(folder);
    QStringList names = payloadOf(folder, result);
    names.removeIf([&](const QString& name) {
        const auto copy = result.copiedFiles.find(name.toStdString());
        if (copy == result.copiedFiles.end())
            return false;
        const QString hash = sha256OfFile(folder.filePath(name), progress);
        const auto source = sideFiles.find(name);
        return hash != copy->second && (source == sideFiles.end() || hash != sha256OfFile(source->second, progress));
    });
    // Its verdict would be taken for that of the new model.
    for (const QString& name : folder.entryList({u"*.pdf"_s}, QDir::Files | QDir::Hidden | QDir::NoSymLinks)) {
        if (isOwnReportOn(folder.filePath(name), result.quantizedModel.sha256))
            names.append(name);
    }
    return names + QStringList{bundleResultName, bundleRecipeName, bundleAnalysisName};
}

bool isMeasuredModel(const QString& path, const ModelFileFacts& measured, const Progress& progress)
{
    QStringList files{path};
    if (QFileInfo(path).size() < measured.sizeBytes) {
        try {
            files = filesOfModel(loadModelStructure(path, progress));
        } catch (const Error&) {
            return false;
        }
    }
    return std::ranges::all_of(files, [](const QString& file) { return QFileInfo(file).isFile(); })
        && factsOfFiles(files, progress).sha256 == measured.sha256;
}

} // namespace ql
