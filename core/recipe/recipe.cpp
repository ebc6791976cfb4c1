#include "core/recipe/recipe.h"

#include "core/backend/backend_files.h"
#include "core/base/json_file.h"
#include "core/base/private_path.h"
#include "core/recipe/recipe_comments.h"
#include "core/recipe/recipe_parts.h"
#include "core/scheme/setting_names.h"

#include <limits>

namespace ql {
namespace {

constexpr int recipeFormatVersion = 1;
/// Stands in a file for every input that has no entry of its own.
constexpr QLatin1StringView everyInput("*");

/// The recipe's paths, by key.
template <typename SomeRecipe> auto pathFields(SomeRecipe& recipe)
{
    return std::array{std::pair(u"model"_s, &recipe.modelPath), std::pair(u"calibration"_s, &recipe.calibrationPath),
                      std::pair(u"evaluation"_s, &recipe.evaluationPath),
                      std::pair(u"labels"_s, &recipe.data.labelsPath),
                      std::pair(u"class_names"_s, &recipe.data.classNamesPath)};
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

template <typename Value, typename Encode>
QJsonObject byNameToJson(const std::map<std::string, Value>& values, Encode encode)
{
    QJsonObject json;
    for (const auto& [name, value] : values)
        json.insert(name.empty() ? everyInput : toQString(name), encode(value));
    return json;
}

template <typename Decode> auto byNameFromJson(const JsonField& json, Decode decode)
{
    std::map<std::string, decltype(decode(json))> values;
    for (const QString& name : json.keys()) {
        if (!isCommentAmongNames(name, json[name].value()))
            values.emplace(name == everyInput ? "" : name.toStdString(), decode(json[name]));
    }
    return values;
}

QJsonValue inputShapeToJson(const Shape& shape)
{
    QJsonArray json;
    for (const std::int64_t size : shape)
        json.append(qint64(size));
    return json;
}

Shape inputShapeFromJson(const JsonField& json)
{
    Shape shape;
    for (const JsonField& size : json.items())
        shape.push_back(size.integer(1, std::numeric_limits<std::int32_t>::max()));
    return shape;
}

std::map<std::string, Preprocessing> inputsPreprocessingFromJson(const JsonField& json)
{
    // Settings that stand there directly, without an input's name, are meant for all.
    const auto isSetting = [&](const QString& key) {
        return !json[key].value().isObject() && !isCommentAmongNames(key, json[key].value());
    };
    if (std::ranges::any_of(json.keys(), isSetting))
        return {{"", preprocessingFromJson(json)}};
    return byNameFromJson(json, preprocessingFromJson);
}

QString backendFromJson(const JsonField& json, const QDir& folder)
{
    const QString name = json.text();
    const bool isPath = name.contains(u'.') || name.contains(u'/') || name.contains(u'\\');
    if (!isPath && !shippedBackendNames().contains(name))
        json.fail(Message::tr("There is no backend “%1”.").arg(name), suggestWord(name, shippedBackendNames()));
    return isPath ? resolvedPath(json, folder) : name;
}

void writeSettings(QJsonObject& json, const Settings& settings, const QDir& folder)
{
    QString backend = settings.backend;
    if (QDir::isAbsolutePath(backend)) {
        backend = storedPath(backend, folder);
        if (!backend.contains(u'.'))
            backend.prepend("./"_L1);
    }
    json.insert("backend"_L1, backend);
    if (settings.mode)
        json.insert("mode"_L1, nameOf(*settings.mode));
    json.insert("preset"_L1, nameOf(settings.preset));
    json.insert("defaults"_L1, nodeSettingsToJson(settings.defaults));
    QJsonArray rules;
    for (const Rule& rule : settings.rules)
        rules.append(ruleToJson(rule));
    json.insert("rules"_L1, rules);
    json.insert("techniques"_L1, techniquesToJson(settings.techniques));
    json.insert("search_seconds"_L1, settings.searchSeconds);
}

/// Reads the keys that are present, and remembers which it knows.
struct RecipeKeys {
    JsonField json;
    QStringList known{u"format_version"_s};

    void read(const QString& key, const std::function<void(const JsonField&)>& take)
    {
        known.append(key);
        if (const JsonField field = json[key]; field.isPresent())
            take(field);
    }
};

void readSettings(RecipeKeys& keys, Settings& settings, const QDir& folder)
{
    keys.read(u"backend"_s, [&](const JsonField& field) { settings.backend = backendFromJson(field, folder); });
    keys.read(u"mode"_s, [&](const JsonField& field) { settings.mode = field.choice<Mode>(); });
    keys.read(u"preset"_s, [&](const JsonField& field) { settings.preset = field.choice<Preset>(); });
    keys.read(u"defaults"_s, [&](const JsonField& field) { settings.defaults = nodeSettingsFromJson(field); });
    keys.read(u"rules"_s, [&](const JsonField& field) {
        for (const JsonField& rule : field.items())
            settings.rules.push_back(ruleFromJson(rule));
    });
    keys.read(u"techniques"_s, [&](const JsonField& field) { settings.techniques = techniquesFromJson(field); });
    keys.read(u"search_seconds"_s, [&](const JsonField& field) { settings.searchSeconds = field.number(0, 1e6); });
}

void readDataOptions(RecipeKeys& keys, DataOptions& data)
{
    keys.read(u"preprocessing"_s,
              [&](const JsonField& field) { data.preprocessing = inputsPreprocessingFromJson(field); });
    keys.read(u"input_shapes"_s,
              [&](const JsonField& field) { data.inputShapes = byNameFromJson(field, inputShapeFromJson); });
    const auto column = [](const JsonField& field) {
        return field.value().isDouble() ? QString::number(field.integer(0, 1'000'000)) : field.text();
    };
    keys.read(u"text_column"_s, [&](const JsonField& field) { data.textColumn = column(field); });
    keys.read(u"label_column"_s, [&](const JsonField& field) { data.labelColumn = column(field); });
    keys.read(u"label_order"_s, [&](const JsonField& field) { data.labelOrder = field.choice<LabelOrder>(); });
    keys.read(u"max_tokens"_s,
              [&](const JsonField& field) { data.maxTokens = static_cast<int>(field.integer(1, mostTokens)); });
}

void readVerification(RecipeKeys& keys, Recipe& recipe)
{
    keys.read(u"thresholds"_s, [&](const JsonField& field) { recipe.thresholds = thresholdsFromJson(field); });
    keys.read(u"verify"_s, [&](const JsonField& field) { recipe.verify = field.boolean(); });
    keys.read(u"held_out_share"_s, [&](const JsonField& field) { recipe.heldOutShare = field.number(0.01, 0.99); });
    keys.read(u"seed"_s, [&](const JsonField& field) {
        recipe.seed = static_cast<std::uint32_t>(field.integer(0, std::numeric_limits<std::uint32_t>::max()));
    });
    keys.read(u"class_axes"_s, [&](const JsonField& field) {
        recipe.classAxes = byNameFromJson(field, [](const JsonField& axis) {
            return axis.isPresent() ? std::optional(static_cast<int>(axis.integer(-64, 63))) : std::nullopt;
        });
    });
    keys.read(u"keep_thumbnails"_s, [&](const JsonField& field) { recipe.keepThumbnails = field.boolean(); });
}

} // namespace

void changePaths(Recipe& recipe, const std::function<QString(const QString&)>& change)
{
    for (const auto& [key, path] : pathFields(recipe)) {
        if (!path->isEmpty())
            *path = change(*path);
    }
    recipe.settings.backend = change(recipe.settings.backend);
    for (QString& library : recipe.mentionedOpLibraries)
        library = change(library);
}

QJsonObject recipeToJson(const Recipe& recipe, const QDir& folder)
{
    QJsonObject json{{u"format_version"_s, recipeFormatVersion},
                     {u"preprocessing"_s, byNameToJson(recipe.data.preprocessing, preprocessingToJson)},
                     {u"input_shapes"_s, byNameToJson(recipe.data.inputShapes, inputShapeToJson)},
                     {u"text_column"_s, recipe.data.textColumn},
                     {u"label_column"_s, recipe.data.labelColumn},
                     {u"thresholds"_s, thresholdsToJson(recipe.thresholds)},
                     {u"verify"_s, recipe.verify},
                     {u"held_out_share"_s, recipe.heldOutShare},
                     {u"seed"_s, qint64(recipe.seed)},
                     {u"class_axes"_s,
                      byNameToJson(recipe.classAxes,
                                   [](std::optional<int> axis) { return axis ? QJsonValue(*axis) : QJsonValue(); })},
                     {u"keep_thumbnails"_s, recipe.keepThumbnails}};
    for (const auto& [key, path] : pathFields(recipe)) {
        if (!path->isEmpty())
            json.insert(key, storedPath(*path, folder));
    }
    if (recipe.data.labelOrder)
        json.insert("label_order"_L1, nameOf(*recipe.data.labelOrder));
    if (recipe.data.maxTokens)
        json.insert("max_tokens"_L1, *recipe.data.maxTokens);
    writeSettings(json, recipe.settings, folder);
    QJsonArray libraries;
    for (const QString& library : recipe.mentionedOpLibraries)
        libraries.append(storedPath(library, folder));
    json.insert("custom_op_libraries"_L1, libraries);

    for (const QString& key : json.keys()) {
        const QJsonValue value = json.value(key);
        if (value == QJsonObject() || value == QJsonArray() || value == QString())
            json.remove(key);
    }
    return json;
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
    RecipeKeys keys{JsonField(json, file, ErrorKind::InvalidRecipe)};
    for (const auto& entry : pathFields(recipe))
        keys.read(entry.first, [&](const JsonField& field) { *entry.second = resolvedPath(field, folder); });
    readDataOptions(keys, recipe.data);
    readSettings(keys, recipe.settings, folder);
    readVerification(keys, recipe);
    keys.read(u"custom_op_libraries"_s, [&](const JsonField& field) {
        for (const JsonField& library : field.items())
            recipe.mentionedOpLibraries.append(resolvedPath(library, folder));
    });
    keys.json.allowOnlyKeys(keys.known);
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
