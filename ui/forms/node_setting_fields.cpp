#include "ui/forms/node_setting_fields.h"

#include "core/base/format.h"
#include "core/recipe/setting_wording.h"
#include "ui/forms/setting_fields.h"
#include "ui/forms/settings_form.h"

namespace ql {
namespace {

using RuleKey = std::pair<Rule::Selector, QString>;

RuleKey keyOfRule(const Rule& rule)
{
    return {rule.selector, rule.match};
}

template <typename T>
Setting<T> nodeSettingAt(const NodeSettingsPlace& place, const QString& label, const QString& tip,
                         T NodeSettings::* member)
{
    return {label, tip, [=](const Recipe& recipe) { return place.get(recipe).*member; },
            [=](Recipe& recipe, const T& value) {
                place.edit(recipe, [&](NodeSettings& settings) { settings.*member = value; });
            }};
}

} // namespace

void NodeSettingFields::addParticular(SettingsForm& form, RecipeEditor& editor, const NodeSettingsPlace& place,
                                      const QString& unset)
{
    form.addField(
        makeChoiceField(editor,
                        nodeSettingAt(place, tr("Precision"),
                                      tr("A node kept in float is exact, and slower. “Always quantize” overrules "
                                         "the automatic reasons for float, such as a decode tail."),
                                      &NodeSettings::keepFloat),
                        {{unset, std::nullopt}, {tr("Keep in float"), true}, {tr("Always quantize"), false}}));
    form.addField(
        makeChoiceField(editor,
                        nodeSettingAt(place, tr("Weights only"),
                                      tr("The node computes in float, and its weights stay integers. That removes most "
                                         "of its error, and the file stays as small."),
                                      &NodeSettings::weightsOnly),
                        {{unset, std::nullopt}, {tr("Yes, compute in float"), true}, {tr("Never"), false}}));
    form.addField(makeChoiceField(
        editor,
        nodeSettingAt(place, tr("Weight bits"),
                      tr("Stores the node's matrix or embedding table in blocks of this many bits, where the backend "
                         "has them. With 8, a sensitive layer of a 4-bit model stays accurate."),
                      &NodeSettings::weightBits),
        {{unset, std::nullopt}, {formatCount(8), 8}, {formatCount(4), 4}}));
    form.addField(
        makeChoiceField(editor,
                        nodeSettingAt(place, tr("Input range"),
                                      tr("A range found at run time suits inputs that vary a lot, and costs a little "
                                         "time. Only matrix products and LSTMs can have one."),
                                      &NodeSettings::dynamic),
                        {{unset, std::nullopt}, {tr("Found at run time"), true}, {tr("Never at run time"), false}}));
    form.addField(
        makeTextField(editor,
                      nodeSettingAt(place, tr("Output range"),
                                    tr("The values that the output’s integers cover, such as -2.5..6, in place of "
                                       "the calibrated range."),
                                    &NodeSettings::manualRange),
                      realRangeFormat(), unset));
}

void NodeSettingFields::addGeneral(SettingsForm& form, RecipeEditor& editor, const NodeSettingsPlace& place,
                                   const QString& unset)
{
    const auto setting = [&](const QString& label, const QString& tip, auto member) {
        return nodeSettingAt(place, label, tip, member);
    };
    Choices<std::optional<CalibrationMethod>> methods{{unset, std::nullopt}};
    for (const auto method :
         {CalibrationMethod::MinMax, CalibrationMethod::Percentile, CalibrationMethod::Entropy, CalibrationMethod::Mse})
        methods.emplace_back(methodTitle(method).text(), method);
    form.addField(makeChoiceField(
        editor,
        setting(tr("Calibration"),
                tr("How each activation's range is chosen from the data. Min/max keeps every value. The others cut off "
                   "rare large values, so that the rest are kept more finely."),
                &NodeSettings::method),
        methods));
    form.addField(makeTextField(
        editor,
        setting(tr("Percentile"), tr("For percentile calibration: the percentage of values that the range must hold."),
                &NodeSettings::percentile),
        numberFormat(50, 100), unset));
    form.addField(makeChoiceField(
        editor,
        setting(tr("Weight scales"),
                tr("A scale for each channel is more accurate. Choose one for the whole tensor only where the target "
                   "needs it."),
                &NodeSettings::granularity),
        {{unset, std::nullopt},
         {tr("Per channel"), Granularity::PerChannel},
         {tr("Per tensor"), Granularity::PerTensor}}));
    form.addField(makeChoiceField(
        editor,
        setting(tr("Activation bits"), tr("Sixteen bits are more accurate and slower. Only some backends have them."),
                &NodeSettings::activationBits),
        {{unset, std::nullopt}, {formatCount(8), 8}, {formatCount(16), 16}}));
    form.addField(
        makeTextField(editor,
                      setting(tr("Activation integers"), tr("The integers that activations may use, such as 0..127."),
                              &NodeSettings::activationRange),
                      integerRangeFormat(), unset));
    form.addField(
        makeTextField(editor,
                      setting(tr("Weight integers"), tr("The integers that weights may use, such as -64..64."),
                              &NodeSettings::weightRange),
                      integerRangeFormat(), unset));
    form.addField(
        makeTextField(editor,
                      setting(tr("Smallest scale"),
                              tr("No scale is made smaller than this. Some hardware cannot hold very small ones."),
                              &NodeSettings::smallestScale),
                      numberFormat(1e-37, 1), unset));
}

NodeSettingsPlace placeOfDefaults()
{
    return {[](const Recipe& recipe) { return recipe.settings.defaults; },
            [](Recipe& recipe, const std::function<void(NodeSettings&)>& change) { change(recipe.settings.defaults); }};
}

NodeSettingsPlace placeOfRules(std::vector<Rule> keys)
{
    std::set<RuleKey> wanted;
    for (const Rule& key : keys)
        wanted.insert(keyOfRule(key));

    const auto get = [wanted](const Recipe& recipe) {
        const std::vector<Rule>& rules = recipe.settings.rules;
        const auto found =
            std::ranges::find_if(rules, [&](const Rule& rule) { return wanted.contains(keyOfRule(rule)); });
        return found == rules.end() ? NodeSettings() : found->settings;
    };
    const auto edit = [wanted, keys = std::move(keys)](Recipe& recipe,
                                                       const std::function<void(NodeSettings&)>& change) {
        std::vector<Rule>& rules = recipe.settings.rules;
        std::set<RuleKey> present;
        for (const Rule& rule : rules)
            present.insert(keyOfRule(rule));
        for (const Rule& key : keys) {
            if (present.insert(keyOfRule(key)).second)
                rules.push_back({.selector = key.selector, .match = key.match});
        }
        for (Rule& rule : rules) {
            if (wanted.contains(keyOfRule(rule))) {
                change(rule.settings);
                rule.fromSearch = false;
            }
        }
        std::erase_if(rules, [&](const Rule& rule) {
            return rule.settings == NodeSettings() && wanted.contains(keyOfRule(rule));
        });
    };
    return {get, edit};
}

} // namespace ql
