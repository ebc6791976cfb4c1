#pragma once

#include "core/data/samples.h"
#include "core/scheme/model_edit.h"
#include "core/scheme/settings.h"
#include "core/scheme/task.h"
#include "core/scheme/thresholds.h"

#include <QDir>

namespace ql {

/// Every setting of a run, and the window's project file. Paths are absolute here, and relative on disk.
/// In the recipe of someone else's bundle, a path may begin with a stand-in.
struct Recipe {
    QString modelPath;
    /// Applied to the model in this order, ahead of everything else.
    std::vector<ModelEdit> edits;
    QString calibrationPath;
    QString evaluationPath;
    DataOptions data;
    Settings settings;

    Thresholds thresholds;
    bool verify = true;
    /// The share of the calibration data that is held out where there is no evaluation data.
    double heldOutShare = 0.3;
    std::uint32_t seed = 0;
    TaskChoice taskChoice;
    /// Whether a bundle holds the names and pictures of the samples that disagree.
    bool keepThumbnails = false;
    /// Only a reminder: a library is loaded when the user names or confirms it, never because it is listed here.
    QStringList mentionedOpLibraries;
    /// Only a reminder too, and so are its options, which may name libraries.
    TargetChoice mentionedTarget;

    bool operator==(const Recipe&) const = default;
};

/// The recipe without what only the verdict depends on: the task, the limits, the evaluation data and its labels.
/// Where two recipes are equal in the rest, a model that one made need only be checked again for the other.
Recipe withoutJudging(Recipe recipe);

/// Passes each path that is set, and the name or path of the backend and the layout, through `change`.
void changePaths(Recipe& recipe, const std::function<QString(const QString&)>& change);

/// Paths are written relative to `folder`, and read against it.
QJsonObject recipeToJson(const Recipe& recipe, const QDir& folder);
/// `file` is named in errors.
Recipe recipeFromJson(const QJsonObject& json, const QDir& folder, const QString& file);

Recipe loadRecipe(const QString& path);
/// Keeps the comments of the recipe at `earlierPath`, which may be `path` itself.
void saveRecipe(const Recipe& recipe, const QString& path, const QString& earlierPath = {});

} // namespace ql
