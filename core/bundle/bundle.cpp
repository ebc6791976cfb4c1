#include "core/bundle/bundle.h"

#include "core/analysis/target_scope.h"
#include "core/base/json_file.h"
#include "core/bundle/bundle_files.h"
#include "core/bundle/bundle_writer.h"
#include "core/model/model_io.h"

namespace ql {
namespace {

QDir folderOfBundle(const QString& path)
{
    const QFileInfo info(path);
    const bool member = info.isFile() && (info.fileName() == bundleResultName || info.fileName() == bundleAnalysisName);
    return {QDir::cleanPath(member ? info.absolutePath() : info.absoluteFilePath())};
}

QString requireBundleFile(const QDir& folder, QLatin1StringView name)
{
    if (!folder.exists(name)) {
        throw Error(ErrorKind::InvalidBundle, folder.path(),
                    folder.exists() ? Message::tr("This is not a whole bundle: it has no %1.").arg(QString(name))
                                    : Message::tr("There is no such folder."),
                    Message::tr("Choose a folder that QuantLens wrote."));
    }
    return folder.filePath(name);
}

Bundle readBundleSummary(const QDir& folder)
{
    const QString result = requireBundleFile(folder, bundleResultName);
    return {.folder = folder.path(),
            .recipe = loadRecipe(requireBundleFile(folder, bundleRecipeName)),
            .result = resultFromJson(readJsonObject(result, ErrorKind::InvalidBundle), folder, result)};
}

BundlePtr asOpened(Bundle bundle)
{
    uncheckFiguresOfOtherDevice(bundle.recipe.settings.backend, bundle.result, bundle.analysis);
    return std::make_shared<const Bundle>(std::move(bundle));
}

Error notTheMeasuredModel(const QString& path)
{
    return {ErrorKind::InvalidBundle, path,
            Message::tr("This is not the model that was measured: it or its weights have been cut, changed or "
                        "replaced, so the verdict does not hold for it."),
            Message::tr("Put the right model back, or make the bundle again.")};
}

} // namespace

bool isBundle(const QString& path)
{
    const QDir folder = folderOfBundle(path);
    if (!QFileInfo(folder.filePath(bundleResultName)).isFile() || !folder.exists(bundleRecipeName))
        return false;
    try {
        const QJsonObject result = readJsonObject(folder.filePath(bundleResultName), ErrorKind::InvalidBundle);
        return result.contains("format_version"_L1) && result.contains("parity_passed"_L1)
            && result.contains("bundle_dir"_L1);
    } catch (const Error&) {
        return false;
    }
}

BundlePtr loadBundle(const QString& path, const Progress& progress)
{
    const QDir folder = folderOfBundle(path);
    Bundle bundle = readBundleSummary(folder);
    const QString model = folder.filePath(bundleModelName);
    if (QFileInfo::exists(model) && !isMeasuredModel(model, bundle.result.quantizedModel, progress))
        throw notTheMeasuredModel(model);
    const QString analysis = requireBundleFile(folder, bundleAnalysisName);
    bundle.analysis = analysisFromJson(readJsonObject(analysis, ErrorKind::InvalidBundle), analysis);
    return asOpened(std::move(bundle));
}

BundlePtr loadBundleSummary(const QString& path)
{
    return asOpened(readBundleSummary(folderOfBundle(path)));
}

Message copiedFilesNote(const RunResult& result)
{
    QStringList names;
    for (const auto& [name, hash] : result.copiedFiles)
        names.append(toQString(name));
    return names.isEmpty() ? Message() : Message::tr("Copied from beside the model: %1").arg(names.join(", "_L1));
}

BundlePtr saveBundleCopy(const Bundle& bundle, const QString& folder, bool force, const Progress& progress)
{
    BundleWriter writer(folder, force);
    writer.refuseToReplace({bundle.recipe.modelPath});
    const Progress copying = progress.stage(Message::tr("Saving the bundle"), 0, 1);
    try {
        if (bundle.folder.isEmpty())
            writer.copyModel(loadModel(bundle.result.quantizedModel.path), copying.part(0, 0.8));
        else
            writer.copyFilesOf(bundle, copying.part(0, 0.8));
        if (!isMeasuredModel(writer.modelPath(), bundle.result.quantizedModel, copying.part(0.8, 0.9)))
            throw notTheMeasuredModel(bundle.result.quantizedModel.path);
        return writer.finish(bundle, copying);
    } catch (const Error& error) {
        throw writer.withFinalPath(error);
    }
}

} // namespace ql
