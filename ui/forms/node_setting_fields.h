#pragma once

#include "core/scheme/settings.h"

#include <QCoreApplication>

#include <functional>

namespace ql {

class RecipeEditor;
class SettingsForm;
struct Recipe;

/// Where in a recipe some NodeSettings are kept: in its defaults, or in one rule or several.
struct NodeSettingsPlace {
    std::function<NodeSettings(const Recipe&)> get;
    std::function<void(Recipe&, const std::function<void(NodeSettings&)>&)> edit;
};

/// The fields for NodeSettings. Each shows `unset` where the setting is inherited.
class NodeSettingFields {
    Q_DECLARE_TR_FUNCTIONS(ql::NodeSettingFields)

public:
    /// Those that suit the whole model as well as a node.
    static void addGeneral(SettingsForm& form, RecipeEditor& editor, const NodeSettingsPlace& place,
                           const QString& unset);
    /// Those that suit only some nodes: float or not, their own bits, dynamic or not, and a manual range.
    static void addParticular(SettingsForm& form, RecipeEditor& editor, const NodeSettingsPlace& place,
                              const QString& unset);
};

/// The recipe's defaults.
NodeSettingsPlace placeOfDefaults();
/// The rules with the selectors and matches of `keys`. An edit adds those that are missing, and removes those that
/// it leaves with nothing set. Where they differ, the first that exists is shown.
NodeSettingsPlace placeOfRules(std::vector<Rule> keys);

} // namespace ql
