#include "ui/settings/toolbar_fields.h"

#include "core/backend/backend_files.h"
#include "core/scheme/setting_titles.h"
#include "ui/forms/setting_fields.h"

#include <QFileDialog>

namespace ql {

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
                  Message::tr("How hard to work for accuracy. Fast makes one pass over the data. Balanced also refines "
                              "ranges and weights. Best then keeps layers in float until your thresholds hold.")
                      .text(),
                  &Recipe::settings, &Settings::preset),
        {{presetTitle(Preset::Fast).text(), Preset::Fast},
         {presetTitle(Preset::Balanced).text(), Preset::Balanced},
         {presetTitle(Preset::Best).text(), Preset::Best}});
}

} // namespace ql
