#include "ui/forms/shared_fields.h"

#include "core/backend/backend_files.h"
#include "core/scheme/setting_titles.h"
#include "ui/document/document.h"
#include "ui/forms/setting_fields.h"
#include "ui/forms/settings_form.h"
#include "ui/forms/task_fields.h"

#include <QFileDialog>

namespace ql {

void addThresholdFields(Document& document, SettingsForm& form)
{
    const auto add = [&](const QString& label, const QString& tip, std::optional<double> Thresholds::* member,
                         const FieldFormat<std::optional<double>>& text) {
        form.addField(makeTextField(document.recipe, settingAt(label, tip, &Recipe::thresholds, member), text,
                                    SettingsForm::tr("No limit")));
    };
    addScoreLimitField(document, form);
    add(SettingsForm::tr("Min. agreement"),
        SettingsForm::tr(
            "The share of samples on which the quantized model must choose the same class as the original."),
        &Thresholds::minAgreement, percentFormat());
    add(SettingsForm::tr("Min. SQNR (dB)"),
        SettingsForm::tr("How much stronger each output must be than its error. At 20 dB the error is a tenth of "
                         "the signal, and at 40 dB a hundredth."),
        &Thresholds::minSqnrDb, numberFormat(0, 200));
    add(SettingsForm::tr("Max. accuracy drop"),
        SettingsForm::tr("How many percentage points of accuracy may be lost. It needs labels."),
        &Thresholds::maxAccuracyDrop, percentFormat());
    add(SettingsForm::tr("Max. error"), SettingsForm::tr("The largest difference allowed in any single output value."),
        &Thresholds::maxAbsError, numberFormat(0, 1e9));
    add(SettingsForm::tr("Max. mean error"),
        SettingsForm::tr("The largest difference allowed on average over all output values."),
        &Thresholds::maxMeanAbsError, numberFormat(0, 1e9));
    add(SettingsForm::tr("Min. speed-up"),
        SettingsForm::tr("How many times as fast as the original the quantized model must run on this computer."),
        &Thresholds::minSpeedup, numberFormat(0, 100));
}

QLineEdit* makeSearchTimeField(RecipeEditor& editor)
{
    return makeTextField(
        editor,
        asOptionalNumber(settingAt(SettingsForm::tr("Search time (s)"),
                                   SettingsForm::tr("After this many seconds a search keeps the best so far."),
                                   &Recipe::settings, &Settings::searchSeconds),
                         Settings().searchSeconds),
        numberFormat(1, 86400));
}

QComboBox* makeBackendField(RecipeEditor& editor)
{
    const auto setting = settingAt(
        Message::tr("Backend").text(),
        Message::tr(
            "Where the model will run. It decides which operators go to integers, and in what form. The default, "
            "ort-cpu, is ONNX Runtime on any x86 processor.")
            .text(),
        &Recipe::settings, &Settings::backend);
    QComboBox* box = makeFieldComboBox();
    describeField(*box, setting.label, setting.tip);

    const auto refresh = [box, &editor] {
        const QString& current = editor.current().settings.backend;
        box->clear();
        for (const QString& name : shippedBackendNames())
            box->addItem(name, name);
        if (box->findData(current) < 0)
            box->addItem(QFileInfo(current).fileName(), current);
        box->insertSeparator(box->count());
        box->addItem(Message::tr("From a File…").text());
        box->setCurrentIndex(box->findData(current));
    };
    followRecipe(editor, *box, refresh);
    QObject::connect(box, &QComboBox::activated, box, [=, &editor](int index) {
        QString chosen = box->itemData(index).toString();
        if (chosen.isEmpty()) {
            refresh();
            chosen = QFileDialog::getOpenFileName(box, Message::tr("Choose a Backend File").text(), {},
                                                  Message::tr("Backend files (*.json)").text());
        }
        if (!chosen.isEmpty())
            setting.change(editor, chosen);
    });
    return box;
}

QComboBox* makePresetField(RecipeEditor& editor)
{
    return makeChoiceField(
        editor,
        settingAt(Message::tr("Preset").text(),
                  Message::tr(
                      "How hard to work for accuracy. Fast makes one pass over the data. Balanced also refines "
                      "ranges and weights, and searches where its first attempt misses your thresholds. Best does the "
                      "same on more samples, and always ranks the layers.")
                      .text(),
                  &Recipe::settings, &Settings::preset),
        {{presetTitle(Preset::Fast).text(), Preset::Fast},
         {presetTitle(Preset::Balanced).text(), Preset::Balanced},
         {presetTitle(Preset::Best).text(), Preset::Best}});
}

} // namespace ql
