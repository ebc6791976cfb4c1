#include "ui/settings/mode_fields.h"

#include "core/base/format.h"
#include "core/plan/weight_bits.h"
#include "core/scheme/plan.h"
#include "core/scheme/techniques.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"
#include "ui/forms/setting_fields.h"
#include "ui/forms/settings_form.h"

namespace ql {

void ModeFields::add(Document& document, SettingsForm& form)
{
    form.addField(makeModeField(document));
    form.addField(makeWeightBitsField(document));
    form.addField(makeTextField(
        document.recipe,
        settingAt(tr("Min. integer share"),
                  tr("The share of the multiply-accumulates that must run in integer kernels, even where float is "
                     "faster, as for an NPU. The rest goes to accuracy, and a miss fails the verdict."),
                  &Recipe::settings, &Settings::minIntegerShare),
        percentFormat(), tr("No limit")));

    QLabel* summary = makeHintLabel(describeChoices(document));
    form.addFullWidth(summary);
    QObject::connect(&document.plan, &PlanState::changed, summary,
                     [summary, &document] { summary->setText(describeChoices(document)); });
}

QWidget* ModeFields::makeModeField(Document& document)
{
    auto setting = settingAt(
        tr("Mode"),
        tr("Static needs sample data and is the fastest for image models. Dynamic needs none and suits transformers. "
           "Weights only makes the file smaller, and in blocks it also speeds up generating text. With data, Automatic "
           "is static where that is faster than float, and otherwise weights only. Without data it is whichever suits "
           "the model. A model that generates text gets 8-bit weights in blocks, unless dynamic is measured to be "
           "faster and faithful enough."),
        &Recipe::settings, &Settings::mode);
    setting.set = [](Recipe& recipe, std::optional<Mode> mode) {
        recipe.settings.mode = mode;
        if (mode.value_or(Mode::Weights) != Mode::Weights)
            recipe.settings.defaults.weightBits.reset();
    };
    return makeChoiceField(document.recipe, setting,
                           {{tr("Automatic"), std::nullopt},
                            {tr("Static"), Mode::Static},
                            {tr("Dynamic"), Mode::Dynamic},
                            {tr("Weights only"), Mode::Weights}});
}

QWidget* ModeFields::makeWeightBitsField(Document& document)
{
    auto setting = settingAt(
        tr("Weight bits"),
        tr("Stores matrices and embedding tables in small blocks, each with its own scale. 8 bits lose almost nothing. "
           "4 bits give a much smaller file and lose more; with data, the most sensitive matrices keep 8. Choosing "
           "either ends the static or the dynamic mode, and a minimum integer share."),
        &Recipe::settings, &Settings::defaults, &NodeSettings::weightBits);
    setting.set = [](Recipe& recipe, std::optional<int> bits) {
        Settings& settings = recipe.settings;
        settings.defaults.weightBits = bits;
        if (bits)
            settings.minIntegerShare.reset();
        if (bits && settings.mode != Mode::Weights)
            settings.mode.reset();
    };
    QComboBox* box = makeChoiceField(document.recipe, setting,
                                     {{tr("Automatic"), std::nullopt}, {formatCount(8), 8}, {formatCount(4), 4}});
    const auto followBackend = [box, setting, &document] {
        const std::shared_ptr<const Backend> backend = document.backend.current();
        const bool hasBlocks = !backend || backend->blockForm != BlockForm::None;
        // Bits that were chosen for another backend can still be taken back.
        box->setEnabled(hasBlocks || setting.get(document.recipe.current()));
        describeField(*box, setting.label,
                      hasBlocks ? setting.tip : tr("This backend has no form for weights in blocks."));
    };
    followRecipe(document.recipe, *box, followBackend);
    QObject::connect(&document.backend, &BackendState::changed, box, followBackend);
    return box;
}

QString ModeFields::describeChoices(const Document& document)
{
    const auto plan = document.plan.current();
    if (!plan)
        return {};
    const Backend& backend = *document.backend.current();
    const Settings& settings = document.recipe.current().settings;
    if (settings.minIntegerShare > 0 && settings.mode == Mode::Weights)
        return tr("Weights only computes in float, so it cannot hold an integer share. Change one of the two.");
    try {
        requireUsableWeightBits(settings, backend, {});
    } catch (const Error& conflict) {
        return conflict.text();
    }
    if (const std::optional<int> bits = document.plan.blockBits())
        return describeBlocks(document, *bits).arg(backend.title);
    switch (plan->mode) {
    case Mode::Static:
        if (!settings.mode && !settings.minIntegerShare && isSwitchedOn(Technique::CostModel, settings))
            return tr("Weights and activations become integers, for %1. Where that brings no speed, only the weights "
                      "do.")
                .arg(backend.title);
        return tr("Weights and activations become integers, for %1.").arg(backend.title);
    case Mode::Dynamic:
        return tr("Weights become integers, and activations are scaled as the model runs, for %1.").arg(backend.title);
    case Mode::Weights:
        return tr("Weights are stored as integers and the arithmetic stays float, for %1.").arg(backend.title);
    }
    return {};
}

/// The sentence takes the target's name.
QString ModeFields::describeBlocks(const Document& document, int bits)
{
    const Recipe& recipe = document.recipe.current();
    const bool hasData = !recipe.calibrationPath.isEmpty();
    if (bits == 4) {
        return hasData ? tr("Weights are stored in 4-bit blocks, for %1. The most sensitive matrices keep 8 bits.")
                       : tr("Weights are stored in 4-bit blocks, for %1. Calibration data would make them much more "
                            "faithful.");
    }
    const bool measures = !recipe.settings.defaults.weightBits && hasData
                       && document.backend.current()->runsOnOnnxRuntimeCpu
                       && isSwitchedOn(Technique::CostModel, recipe.settings);
    return measures ? tr("Weights are stored in 8-bit blocks, for %1, unless dynamic int8 is measured to be faster and "
                         "faithful enough.")
                    : tr("Weights are stored in 8-bit blocks, for %1.");
}

} // namespace ql
