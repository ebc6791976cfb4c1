#include "ui/forms/task_fields.h"

#include "core/bundle/bundle.h"
#include "core/parity/metric.h"
#include "core/parity/task/detector_layout.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"
#include "ui/forms/setting_fields.h"
#include "ui/forms/settings_form.h"

#include <QFileDialog>

namespace ql {
namespace {

std::optional<FoundTask> taskFoundUnasked(const Document& document)
{
    const BundlePtr bundle = document.result.bundle();
    if (!bundle || !bundle->result.parity || bundle->recipe.taskChoice.task)
        return {};
    return bundle->result.parity->task;
}

void followRecipeAndResult(Document& document, QWidget& field, const std::function<void()>& refresh)
{
    followRecipe(document.recipe, field, refresh);
    QObject::connect(&document.result, &ResultState::changed, &field, refresh);
}

QString automaticChoice(const QString& found)
{
    return found.isEmpty() ? SettingsForm::tr("Automatic") : SettingsForm::tr("Auto: %1").arg(found);
}

QComboBox* makeTaskField(Document& document)
{
    Choices<std::optional<Task>> choices{{automaticChoice({}), std::nullopt}};
    for (size_t index = 0; index < enumNames<Task>.size(); ++index)
        choices.emplace_back(taskTitle(static_cast<Task>(index)).text(), static_cast<Task>(index));
    const auto choose = [&document](Recipe& recipe, std::optional<Task> task) {
        // A limit on one task's figure means nothing for another's.
        if (task != judgedTask(document))
            recipe.thresholds.minScore.reset();
        if (task && task != Task::Detection)
            recipe.taskChoice.layout.clear();
        recipe.taskChoice.task = task;
    };
    QComboBox* box = makeChoiceField(
        document.recipe,
        Setting<std::optional<Task>>{SettingsForm::tr("Task"),
                                     SettingsForm::tr("What the model is for, which decides the figure that it is "
                                                      "judged by. A change checks again without quantizing again."),
                                     [](const Recipe& recipe) { return recipe.taskChoice.task; }, choose},
        choices);
    followRecipeAndResult(document, *box, [box, &document] {
        const std::optional<FoundTask> found = taskFoundUnasked(document);
        box->setItemText(0, automaticChoice(found ? taskTitle(found->task).text() : QString()));
    });
    return box;
}

QString layoutFoundUnasked(const Document& document)
{
    const BundlePtr bundle = document.result.bundle();
    const bool found =
        bundle && bundle->result.parity && bundle->result.parity->task && bundle->recipe.taskChoice.layout.isEmpty();
    return found ? bundle->result.parity->task->layout : QString();
}

QComboBox* makeDetectorLayoutField(Document& document)
{
    const auto setting = settingAt(SettingsForm::tr("Detector layout"),
                                   SettingsForm::tr("How boxes and scores are read from a detector's outputs. Choose "
                                                    "one where fp32's boxes do not lie on the objects."),
                                   &Recipe::taskChoice, &TaskChoice::layout);
    QComboBox* box = makeFieldComboBox();
    describeField(*box, setting.label, setting.tip);
    const auto refresh = [box, &document] {
        const QString& current = document.recipe.current().taskChoice.layout;
        box->clear();
        box->addItem(automaticChoice(layoutFoundUnasked(document)), u""_s);
        for (const QString& name : shippedLayoutNames())
            box->addItem(name, name);
        if (box->findData(current) < 0)
            box->addItem(QFileInfo(current).fileName(), current);
        box->insertSeparator(box->count());
        box->addItem(Message::tr("From a File…").text());
        box->setCurrentIndex(box->findData(current));
    };
    followRecipeAndResult(document, *box, refresh);
    QObject::connect(box, &QComboBox::activated, box, [=, &document](int index) {
        if (const QVariant chosen = box->itemData(index); chosen.isValid()) {
            setting.change(document.recipe, chosen.toString());
            return;
        }
        refresh();
        const QString path =
            QFileDialog::getOpenFileName(box, setting.label, {}, SettingsForm::tr("Detector layouts (*.json)"));
        if (!path.isEmpty())
            setting.change(document.recipe, path);
    });
    return box;
}

/// Before the task is known, a number stands as it is typed, unless a percent sign follows it.
FieldFormat<std::optional<double>> scoreFormat(const Document& document)
{
    const auto unit = [&document] {
        const std::optional<Task> task = judgedTask(document);
        return task ? std::optional(mainMetricOf(*task).unit) : std::nullopt;
    };
    const auto anyNumber = numberFormat(-200, 200);
    const auto write = [=](const std::optional<double>& score) {
        if (score && unit() == Metric::Unit::Decibels)
            return QString(anyNumber.write(score) + u" dB"_s);
        return (unit() == Metric::Unit::Share ? percentFormat() : anyNumber).write(score);
    };
    const auto read = [=](QString text) {
        if (unit() == Metric::Unit::Decibels || (!unit() && !text.contains(u'%')))
            return anyNumber.read(text.remove(u"dB"_s, Qt::CaseInsensitive).trimmed());
        // Nobody asks for less than one percent, so 0.95 is 95%.
        const auto share = numberFormat(0, 1).read(text);
        return share || (unit() == Metric::Unit::Number && !text.contains(u'%')) ? share : percentFormat().read(text);
    };
    return {write, read, SettingsForm::tr("Type a limit in the unit of the task's figure, such as 95% or 30 dB.")};
}

} // namespace

std::optional<Task> judgedTask(const Document& document)
{
    const TaskChoice& choice = document.recipe.current().taskChoice;
    if (choice.task || !choice.layout.isEmpty())
        return choice.task.value_or(Task::Detection);
    const std::optional<FoundTask> found = taskFoundUnasked(document);
    return found ? std::optional(found->task) : std::nullopt;
}

void addTaskFields(Document& document, SettingsForm& form)
{
    QComboBox* layout = makeDetectorLayoutField(document);
    form.addField(makeTaskField(document));
    form.addField(layout);
    followRecipeAndResult(document, form, [layout, &form, &document] {
        form.setRowShown(layout, judgedTask(document).value_or(Task::Detection) == Task::Detection);
    });
}

QLineEdit* makeMinScoreField(Document& document)
{
    const auto setting =
        settingAt(SettingsForm::tr("Min. score"), SettingsForm::tr("The least that the task's main figure must reach."),
                  &Recipe::thresholds, &Thresholds::minScore);
    const auto format = scoreFormat(document);
    QLineEdit* field = makeTextField(document.recipe, setting, format);
    followRecipeAndResult(document, *field, [=, &document] {
        const std::optional<Task> task = judgedTask(document);
        const Metric* metric = task ? &mainMetricOf(*task) : nullptr;
        field->setPlaceholderText(metric ? u"%1 (%2)"_s.arg(format.write(metric->defaultLimit), metric->title.text())
                                         : SettingsForm::tr("The task's own"));
        field->setToolTip(
            plainToolTip(metric ? QString(setting.tip + u' ' + metric->explanation.text()) : setting.tip));
        // A result may arrive while the user is typing.
        if (!field->isModified())
            field->setText(format.write(setting.get(document.recipe.current())));
    });
    return field;
}

} // namespace ql
