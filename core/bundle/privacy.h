#pragma once

#include "core/base/progress.h"
#include "core/bundle/bundle.h"

/// What a bundle and a report leave out, since users pass them on: the samples, the private arguments of every
/// message, and the names of all folders but the model's own and those in it.
namespace ql {

/// What a bundle's three JSON files hold.
struct BundleDocuments {
    QJsonObject recipe;
    QJsonObject result;
    QJsonObject analysis;
};

/// With everything, for the user's own history.
BundleDocuments privateDocuments(const Bundle& bundle);
/// The samples that disagree keep their names and pictures only where the recipe asks for that.
BundleDocuments shareableDocuments(Bundle bundle, const Progress& progress);

/// For a recipe.json in `folder`: a path that would spell out a private name from there begins with a stand-in.
Recipe withoutPrivateFolders(Recipe recipe, const QString& folder);

/// Sets the model. Where a stand-in hid the earlier one's folder, what lay in that folder is looked for beside the new.
Recipe withModel(Recipe recipe, const QString& modelPath);

/// What a report may print. Its paths are only for showing: they hold a name or two below the root.
Bundle printableBundle(const Bundle& bundle, bool withSamples);

} // namespace ql
