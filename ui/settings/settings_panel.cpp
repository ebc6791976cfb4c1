#include "ui/settings/settings_panel.h"

#include "core/base/parallel.h"
#include "core/scheme/techniques.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"
#include "ui/forms/node_setting_fields.h"
#include "ui/forms/setting_fields.h"
#include "ui/forms/shared_fields.h"
#include "ui/forms/task_fields.h"
#include "ui/settings/mode_fields.h"

#include <QCheckBox>
#include <QSpinBox>

namespace ql {

SettingsPanel::SettingsPanel(Document& document)
    : m_document(document)
{
    addBasics(*addForm());
    SettingsForm& judging = *addSection(tr("Task and thresholds"), true);
    addTaskFields(m_document, judging);
    addThresholdFields(m_document, judging);
    addNodeDefaults(*addSection(tr("Ranges and scales"), false));
    addTechniques(*addSection(tr("Techniques"), false));
    addRunOptions(*addSection(tr("Running"), false));
}

void SettingsPanel::addBasics(SettingsForm& form)
{
    form.addField(makeBackendField(m_document.recipe));
    form.addField(makePresetField(m_document.recipe));
    ModeFields::add(m_document, form);
}

void SettingsPanel::addNodeDefaults(SettingsForm& form)
{
    form.addFullWidth(makeHintLabel(tr("For the whole model. Right-click a node to set them for it alone.")));
    NodeSettingFields::addGeneral(form, m_document.recipe, placeOfDefaults(), tr("Automatic"));
}

void SettingsPanel::addTechniques(SettingsForm& form)
{
    for (const TechniqueInfo& info : allTechniques()) {
        const Technique technique = info.technique;
        const auto get = [technique](const Recipe& recipe) {
            const TechniqueSwitches& switches = recipe.settings.techniques;
            return switches.contains(technique) ? std::optional(switches.at(technique)) : std::nullopt;
        };
        const auto set = [technique](Recipe& recipe, std::optional<bool> on) {
            if (on)
                recipe.settings.techniques[technique] = *on;
            else
                recipe.settings.techniques.erase(technique);
        };
        form.addField(makeChoiceField(
            m_document.recipe, Setting<std::optional<bool>>{info.title.text(), info.explanation.text(), get, set},
            {{tr("As the preset"), std::nullopt}, {tr("On"), true}, {tr("Off"), false}}));
    }
    form.addField(makeSearchTimeField(m_document.recipe));
}

void SettingsPanel::addRunOptions(SettingsForm& form)
{
    form.addFullWidth(
        makeCheckField(m_document.recipe,
                       settingAt(tr("Verify the result"),
                                 tr("Runs both models on samples that calibration never saw. Without it the verdict is "
                                    "“not checked”."),
                                 &Recipe::verify)));
    form.addFullWidth(
        makeCheckField(m_document.recipe,
                       settingAt(tr("Keep thumbnails in the bundle"),
                                 tr("Saves the names or texts of the samples on which the models disagree, and small "
                                    "copies of the pictures. Leave it off where the data is private."),
                                 &Recipe::keepThumbnails)));
    form.addField(makeTextField(
        m_document.recipe,
        asOptionalNumber(settingAt(tr("Held-out share"),
                                   tr("Without evaluation data, this share of the calibration data is set aside to "
                                      "verify on."),
                                   &Recipe::heldOutShare),
                         Recipe().heldOutShare),
        percentFormat(1, 99)));
    form.addField(makeTextField(
        m_document.recipe,
        asOptionalNumber(settingAt(tr("Seed"),
                                   tr("Decides which samples are set aside. The same seed gives the same ones."),
                                   &Recipe::seed),
                         Recipe().seed),
        numberFormat(0, std::numeric_limits<std::uint32_t>::max())));

    auto* threads = new QSpinBox;
    describeField(*threads, tr("Threads"),
                  tr("How many samples run side by side. Fewer need less memory; the model is the same. Speed is also "
                     "measured with this many threads."));
    threads->setRange(0, threadCount(0));
    threads->setSpecialValueText(tr("All cores"));
    threads->setValue(m_document.runtime.options().threads);
    connect(threads, &QSpinBox::valueChanged, this, [this](int count) {
        RuntimeOptions options = m_document.runtime.options();
        options.threads = count;
        m_document.runtime.setOptions(options);
    });
    form.addField(threads);
}

} // namespace ql
