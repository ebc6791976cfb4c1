#include "core/recipe/recipe_comments.h"

#include "core/base/json_file.h"
#include "core/scheme/setting_names.h"

#include <QFileInfo>
#include <QJsonArray>

namespace ql {
namespace {

constexpr QLatin1StringView commentKey("comment");

bool isKeyedByName(const QString& key)
{
    return key == "preprocessing"_L1 || key == "input_shapes"_L1 || key == "class_axes"_L1;
}

QJsonObject carryComments(const QJsonObject& from, QJsonObject to, bool keyedByName = false)
{
    for (const QString& key : from.keys()) {
        if (keyedByName ? isCommentAmongNames(key, from[key]) : key == commentKey || key == "$schema"_L1)
            to.insert(key, from[key]);
        else if (from[key].isObject() && to.value(key).isObject())
            to.insert(key, carryComments(from[key].toObject(), to.value(key).toObject()));
    }
    return to;
}

/// A rule is known by what it selects, since its place in the list may have changed.
QJsonArray carryRuleComments(const QJsonArray& from, QJsonArray to)
{
    const auto selectionOf = [selectors = namesOf<Rule::Selector>()](const QJsonValue& rule) {
        const auto key = std::ranges::find_if(selectors, [&](const QString& name) { return rule[name].isString(); });
        return key == selectors.end() ? QString() : *key + u'=' + rule[*key].toString();
    };
    std::multimap<QString, QJsonObject> earlier;
    for (const QJsonValue rule : from)
        earlier.emplace(selectionOf(rule), rule.toObject());
    for (QJsonValueRef rule : to) {
        if (const auto [first, end] = earlier.equal_range(selectionOf(rule)); first != end)
            rule = carryComments(earlier.extract(first).mapped(), rule.toObject());
    }
    return to;
}

/// An edit is known by all that it says besides its comments.
QJsonArray carryEditComments(QJsonArray from, QJsonArray to)
{
    for (QJsonValueRef edit : to) {
        const auto isSame = [&](const QJsonValue& earlier) {
            return carryComments(earlier.toObject(), edit.toObject()) == earlier.toObject();
        };
        if (const auto found = std::find_if(from.begin(), from.end(), isSame); found != from.end())
            edit = from.takeAt(found - from.begin());
    }
    return to;
}

QJsonObject earlierRecipe(const QString& path)
{
    try {
        return QFileInfo(path).isFile() ? readJsonObject(path, ErrorKind::InvalidRecipe) : QJsonObject();
    } catch (const Error& error) {
        qInfo("The earlier recipe has no comments to keep: %s", error.what());
        return {};
    }
}

} // namespace

bool isCommentAmongNames(const QString& key, const QJsonValue& value)
{
    return key == commentKey && (value.isString() || value[0].isString());
}

QJsonObject withCommentsOf(const QString& earlierPath, const QJsonObject& recipe)
{
    const QJsonObject earlier = earlierRecipe(earlierPath);
    QJsonObject commented = recipe;
    for (const QString& key : earlier.keys()) {
        if (key == commentKey || key == "$schema"_L1) {
            commented.insert(key, earlier[key]);
        } else if (key == "rules"_L1 && recipe.contains(key)) {
            commented.insert(key, carryRuleComments(earlier[key].toArray(), recipe[key].toArray()));
        } else if (key == "edits"_L1 && recipe.contains(key)) {
            commented.insert(key, carryEditComments(earlier[key].toArray(), recipe[key].toArray()));
        } else if (earlier[key].isObject()) {
            // A group whose settings are all back at their defaults is written for its comment alone.
            const QJsonObject group =
                carryComments(earlier[key].toObject(), recipe[key].toObject(), isKeyedByName(key));
            if (!group.isEmpty())
                commented.insert(key, group);
        }
    }
    return commented;
}

} // namespace ql
