#include "core/recipe/recipe.h"

#include "core/backend/backend_files.h"
#include "core/base/json_file.h"
#include "core/base/private_path.h"
#include "core/recipe/edits_json.h"
#include "core/recipe/recipe_comments.h"
#include "core/recipe/settings_json.h"
#include "core/scheme/setting_names.h"

#include <limits>

namespace ql {
namespace {

constexpr int recipeFormatVersion = 1;
/// Stands in a file for every input that has no entry of its own.
constexpr QLatin1StringView everyInput("*");

/// The recipe's paths, by key.
auto pathFields(Recipe& recipe)
{
    return std::array{std::pair("model", &recipe.modelPath),
                      std::pair("calibration", &recipe.calibrationPath),
                      std::pair("evaluation", &recipe.evaluationPath),
                      std::pair("labels", &recipe.data.labelsPath),
                      std::pair("class_names", &recipe.data.classNamesPath),
                      std::pair("runtime", &recipe.mentionedTarget.runtime),
                      std::pair("provider", &recipe.mentionedTarget.provider)};
}

QString storedPath(const QString& path, const QDir& folder)
{
    // The files that are built into the program have no place on disk.
    if (path.startsWith(u':') || beginsWithStandIn(path))
        return path;
    const QString relative = QDir(folder.absolutePath()).relativeFilePath(path);
    return relative.isEmpty() ? u"."_s : relative;
}

QString resolvedPath(const JsonField& field, const QDir& folder)
{
    // A recipe may have been written on Windows.
    const QString path = field.text().replace(u'\\', u'/');
    if (path.isEmpty() || beginsWithStandIn(path))
        return recalledPath(path);
    // Where the recipe was reached through a link, ".." may mean the parent of the link's target.
    const QString asWritten = QDir::cleanPath(folder.absoluteFilePath(path));
    const QString throughLinks = QDir::cleanPath(QDir(folder.canonicalPath()).absoluteFilePath(path));
    return !QFileInfo::exists(asWritten) && folder.exists() && QFileInfo::exists(throughLinks) ? throughLinks
                                                                                               : asWritten;
}

template <typename Value> QJsonObject byNameToJson(std::map<std::string, Value>& values)
{
    QJsonObject json;
    for (auto& [name, value] : values)
        json.insert(name.empty() ? everyInput : toQString(name), writeLinked(value));
    return json;
}

template <typename Value>
void readByName(const JsonField& json, std::map<std::string, Value>& values, Bounds bounds = {})
{
    for (const QString& name : json.keys()) {
        if (!isCommentAmongNames(name, json[name].value()))
            readLinked(json[name], values[name == everyInput ? "" : name.toStdString()] = Value(), bounds);
    }
}

void readInputsPreprocessing(const JsonField& json, std::map<std::string, Preprocessing>& preprocessing)
{
    // Settings that stand there directly, without an input's name, are meant for all.
    const auto isSetting = [&](const QString& key) {
        return !json[key].value().isObject() && !isCommentAmongNames(key, json[key].value());
    };
    if (std::ranges::any_of(json.keys(), isSetting))
        readLinked(json, preprocessing[""]);
    else
        readByName(json, preprocessing);
}

void linkDataOptions(JsonLink& link, DataOptions& data)
{
    if (const auto field = link.custom("preprocessing", byNameToJson(data.preprocessing)))
        readInputsPreprocessing(*field, data.preprocessing);
    if (const auto field = link.custom("input_shapes", byNameToJson(data.inputShapes)))
        readByName(*field, data.inputShapes, {1, std::numeric_limits<std::int32_t>::max()});
    const auto linkColumn = [&](const char* key, QString& column) {
        if (const auto field = link.custom(key, column))
            column = field->value().isDouble() ? QString::number(field->integer(0, 1'000'000)) : field->text();
    };
    linkColumn("text_column", data.textColumn);
    linkColumn("pair_column", data.pairColumn);
    linkColumn("label_column", data.labelColumn);
    link("label_order", data.labelOrder);
    link("max_tokens", data.maxTokens, {1, mostTokens});
    link("new_tokens", data.newTokens, {1, mostTokens});
}

/// For what is either shipped, and goes by its name, or a file. Gives the field where it holds a name.
std::optional<JsonField> linkNameOrPath(JsonLink& link, const char* key, QString& value, const QDir& folder)
{
    QString stored = QDir::isAbsolutePath(value) ? storedPath(value, folder) : value;
    if (QDir::isAbsolutePath(value) && !stored.contains(u'.'))
        stored.prepend("./"_L1);
    const std::optional<JsonField> field = link.custom(key, stored);
    if (!field)
        return std::nullopt;
    const QString name = field->text();
    const bool isPath = name.contains(u'.') || name.contains(u'/') || name.contains(u'\\');
    value = isPath ? resolvedPath(*field, folder) : name;
    return isPath ? std::nullopt : field;
}

void linkBackend(JsonLink& link, QString& backend, const QDir& folder)
{
    const std::optional<JsonField> named = linkNameOrPath(link, "backend", backend, folder);
    if (named && !shippedBackendNames().contains(backend))
        named->complain(Message::tr("There is no backend “%1”.").arg(backend),
                        suggestWord(backend, shippedBackendNames()));
}

/// A value is a path where it is absolute. On disk it then begins with a dot or a stand-in.
void linkProviderOptions(JsonLink& link, std::map<std::string, std::string>& options, const QDir& folder)
{
    QJsonObject stored;
    for (const auto& [key, value] : options) {
        const QString text = toQString(value);
        const QString path = QDir::isAbsolutePath(text) ? storedPath(text, folder) : QString();
        stored[toQString(key)] = path.isEmpty() ? text : path.startsWith("../"_L1) ? path : "./"_L1 + path;
    }
    const std::optional<JsonField> field = link.custom("provider_options", stored);
    for (const QString& key : field ? field->keys() : QStringList()) {
        const JsonField option = (*field)[key];
        const QString text = option.value().isDouble() ? option.value().toVariant().toString() : option.text();
        const bool isPath = text.startsWith("./"_L1) || text.startsWith("../"_L1) || beginsWithStandIn(text);
        options[key.toStdString()] = (isPath ? resolvedPath(option, folder) : text).toStdString();
    }
}

void linkRecipe(JsonLink& link, Recipe& recipe, const QDir& folder)
{
    link.derived("format_version", recipeFormatVersion);
    for (const auto& [key, path] : pathFields(recipe)) {
        if (const auto field = link.custom(key, path->isEmpty() ? QString() : storedPath(*path, folder)))
            *path = resolvedPath(*field, folder);
    }
    link("edits", recipe.edits);
    linkDataOptions(link, recipe.data);

    linkBackend(link, recipe.settings.backend, folder);
    link("mode", recipe.settings.mode);
    link("preset", recipe.settings.preset);
    link("min_integer_share", recipe.settings.minIntegerShare, {0, 1});
    link("defaults", recipe.settings.defaults);
    link("rules", recipe.settings.rules);
    link.group("techniques", [&](JsonLink& switches) { linkTechniques(switches, recipe.settings.techniques); });
    link("search_seconds", recipe.settings.searchSeconds, {0, 1e6});
    link("timings", recipe.settings.timings);

    link("task", recipe.taskChoice.task);
    linkNameOrPath(link, "layout", recipe.taskChoice.layout, folder);
    link("thresholds", recipe.thresholds);
    link("verify", recipe.verify);
    link("held_out_share", recipe.heldOutShare, {0.01, 0.99});
    link("seed", recipe.seed);
    if (const auto field = link.custom("class_axes", byNameToJson(recipe.taskChoice.classAxes)))
        readByName(*field, recipe.taskChoice.classAxes, {-64, 63});
    link("keep_thumbnails", recipe.keepThumbnails);

    QJsonArray libraries;
    for (const QString& library : recipe.mentionedOpLibraries)
        libraries.append(storedPath(library, folder));
    if (const auto field = link.custom("custom_op_libraries", libraries)) {
        for (const JsonField& library : field->items())
            recipe.mentionedOpLibraries.append(resolvedPath(library, folder));
    }
    linkProviderOptions(link, recipe.mentionedTarget.providerOptions, folder);
    link.endSettings();
}

} // namespace

Recipe withoutJudging(Recipe recipe)
{
    recipe.taskChoice = {};
    recipe.thresholds = {};
    recipe.evaluationPath.clear();
    recipe.data.labelsPath.clear();
    recipe.data.labelColumn.clear();
    recipe.data.labelOrder.reset();
    recipe.data.classNamesPath.clear();
    return recipe;
}

void changePaths(Recipe& recipe, const std::function<QString(const QString&)>& change)
{
    for (const auto& [key, path] : pathFields(recipe)) {
        if (!path->isEmpty())
            *path = change(*path);
    }
    recipe.settings.backend = change(recipe.settings.backend);
    recipe.taskChoice.layout = change(recipe.taskChoice.layout);
    for (QString& library : recipe.mentionedOpLibraries)
        library = change(library);
    for (auto& [key, value] : recipe.mentionedTarget.providerOptions)
        value = change(toQString(value)).toStdString();
}

QJsonObject recipeToJson(const Recipe& recipe, const QDir& folder)
{
    Recipe linked = recipe;
    JsonLink link;
    linkRecipe(link, linked, folder);
    return link.written();
}

Recipe recipeFromJson(const QJsonObject& json, const QDir& folder, const QString& file)
{
    if (json.contains("patterns"_L1) || json.contains("verdict"_L1)) {
        throw Error(ErrorKind::InvalidRecipe, file,
                    Message::tr("This is a backend file or a result, and not a recipe."),
                    Message::tr("A bundle's recipe is its recipe.json."));
    }
    requireFormatVersion(json, recipeFormatVersion, file, ErrorKind::InvalidRecipe);

    Recipe recipe;
    JsonLink link(JsonField(json, file, ErrorKind::InvalidRecipe));
    linkRecipe(link, recipe, folder);
    return recipe;
}

Recipe loadRecipe(const QString& path)
{
    return recipeFromJson(readJsonObject(path, ErrorKind::InvalidRecipe), QFileInfo(path).absoluteDir(), path);
}

void saveRecipe(const Recipe& recipe, const QString& path, const QString& earlierPath)
{
    writeJsonFile(path, withCommentsOf(earlierPath, recipeToJson(recipe, QFileInfo(path).absoluteDir())));
}

} // namespace ql
