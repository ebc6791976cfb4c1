#include "core/bundle/privacy.h"

#include "core/analysis/sample_descriptions.h"
#include "core/base/paths.h"
#include "core/base/private_path.h"
#include "core/data/pictures/picture_file.h"

#include <QJsonArray>

namespace ql {
namespace {

/// Paths are compared by their names, since those are what a bundle would give away.
bool hasPrivateName(const QString& path, const QString& modelPath)
{
    // One picture is a sample, and its name the sample's.
    if (isPictureFile(path))
        return true;
    if (path == modelPath || QFileInfo(path).isFile())
        return false;
    // The home folder bears the user's name, even where the model lies in it.
    return !isSpelledWithin(path, QFileInfo(modelPath).path()) || isSpelledWithin(QDir::homePath(), path);
}

/// The start of `path` up to its last private name.
QString privateStartOf(const QString& path, const QString& modelPath)
{
    QString start = path;
    while (!QFileInfo(start).isRoot() && !hasPrivateName(start, modelPath))
        start = QFileInfo(start).path();
    return start;
}

bool isPlaceOnDisk(const QString& path)
{
    return QDir::isAbsolutePath(path) && !path.startsWith(u':');
}

QString restAfter(const QString& start, const QString& path)
{
    return path == start ? QString() : u'/' + QDir(start).relativeFilePath(path);
}

QString shareablePath(const QString& given, const QString& modelPath, const QString& bundleFolder)
{
    if (!isPlaceOnDisk(given))
        return given;
    const QString path = QDir::cleanPath(given);
    const QString start = privateStartOf(path, QDir::cleanPath(modelPath));
    return isSpelledWithin(bundleFolder, start) ? path : standInFor(start) + restAfter(start, path);
}

/// The names that may be shown, below the root.
QString printablePath(const QString& given, const QString& modelPath)
{
    const QString path = QDir::cleanPath(given);
    if (!isPlaceOnDisk(path) && !beginsWithStandIn(path))
        return given;
    const QString shown = beginsWithStandIn(path) ? path.section(u'>', 1)
                                                  : restAfter(privateStartOf(path, QDir::cleanPath(modelPath)), path);
    return shown.isEmpty() ? u"/…"_s : shown;
}

/// An option that is one path is treated like any other. One that holds paths among other text cannot be.
void hideEmbeddedPaths(TargetChoice& target)
{
    for (auto& [key, value] : target.providerOptions) {
        const QString text = toQString(value);
        const bool isOnePath =
            (isPlaceOnDisk(text) || beginsWithStandIn(text)) && !text.mid(2).contains(u':') && !text.contains(u',');
        if (!isOnePath && (text.contains(u'/') || text.contains(u'\\')))
            value = "…";
    }
}

/// It finds messages by their form, so that one in a new field cannot be forgotten.
QJsonValue withoutPrivateText(const QJsonValue& json)
{
    if (json.isArray()) {
        QJsonArray items = json.toArray();
        // Most of an analysis is long rows of numbers.
        if (!items.isEmpty() && (items.at(0).isDouble() || items.at(0)[0].isDouble()))
            return json;
        for (QJsonValueRef item : items)
            item = withoutPrivateText(item);
        return items;
    }
    if (!json.isObject())
        return json;
    if (json["text"_L1].isString() && (json["source"_L1].isString() || json["private"_L1].isBool()))
        return Message::fromJson(json).withoutPrivateText().toJson();
    QJsonObject fields = json.toObject();
    for (QJsonValueRef field : fields) {
        if (field.isArray() || field.isObject())
            field = withoutPrivateText(field);
    }
    return fields;
}

} // namespace

BundleDocuments privateDocuments(const Bundle& bundle)
{
    const QDir folder(bundle.folder);
    return {recipeToJson(bundle.recipe, folder), resultToJson(bundle.result, folder), analysisToJson(bundle.analysis)};
}

BundleDocuments shareableDocuments(Bundle bundle, const Progress& progress)
{
    QString& floatPath = bundle.result.floatModel.path;
    floatPath = shareablePath(floatPath, floatPath, bundle.folder);
    bundle.recipe = withoutPrivateFolders(bundle.recipe, bundle.folder);
    if (!bundle.recipe.keepThumbnails)
        forgetSamples(bundle.analysis, bundle.result.parity ? bundle.result.parity->task : std::nullopt);
    const BundleDocuments whole = privateDocuments(bundle);
    progress.throwIfCancelled();
    return {whole.recipe, withoutPrivateText(whole.result).toObject(), withoutPrivateText(whole.analysis).toObject()};
}

Recipe withoutPrivateFolders(Recipe recipe, const QString& folder)
{
    hideEmbeddedPaths(recipe.mentionedTarget);
    changePaths(recipe,
                [&, model = recipe.modelPath](const QString& path) { return shareablePath(path, model, folder); });
    return recipe;
}

Recipe withModel(Recipe recipe, const QString& modelPath)
{
    if (const QString hidden = recipe.modelPath.section(u'/', 0, -2) + u'/'; beginsWithStandIn(hidden)) {
        changePaths(recipe, [&](const QString& path) {
            const QString beside = QFileInfo(modelPath).dir().filePath(path.mid(hidden.size()));
            return path.startsWith(hidden) && QFileInfo::exists(beside) ? beside : path;
        });
    }
    recipe.modelPath = modelPath;
    return recipe;
}

Bundle printableBundle(const Bundle& bundle, bool withSamples)
{
    Analysis analysis = bundle.analysis;
    forgetSamples(analysis);
    analysis.disagreements.clear();
    Bundle printable{.recipe = bundle.recipe,
                     .result =
                         resultFromJson(withoutPrivateText(resultToJson(bundle.result)).toObject(), QDir::root(), {}),
                     .analysis = analysisFromJson(withoutPrivateText(analysisToJson(analysis)).toObject(), {})};
    if (withSamples)
        static_cast<TaskEvidence&>(printable.analysis) = bundle.analysis;

    hideEmbeddedPaths(printable.recipe.mentionedTarget);
    changePaths(printable.recipe, [&](const QString& path) {
        const QString shown = printablePath(path, bundle.recipe.modelPath);
        return shown.startsWith(u'/') ? u'/' + QFileInfo(shown).fileName() : shown;
    });
    const QString& floatPath = bundle.result.floatModel.path;
    printable.result.floatModel.path = printablePath(floatPath, floatPath);
    printable.result.quantizedModel.path = u'/' + QFileInfo(bundle.result.quantizedModel.path).fileName();
    printable.result.bundleDir.clear();
    return printable;
}

} // namespace ql
