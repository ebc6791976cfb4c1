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

std::optional<Task> taskFoundUnasked(const Document& document)
{
    const BundlePtr bundle = document.result.bundle();
    if (bundle && bundle->result.parity && bundle->result.parity->task && !bundle->recipe.taskChoice.task)
        return bundle->result.parity->task->task;
    return document.plan.isForDecoder() ? std::optional(Task::Generation) : std::nullopt;
}

void followRecipeAndResult(Document& document, QWidget& field, const std::function<void()>& refresh)
{
    followRecipe(document.recipe, field, refresh);
    QObject::connect(&document.result, &ResultState::changed, &field, refresh);
}

void followJudgedTask(Document& document, QWidget& field, const std::function<void()>& refresh)
{
    followRecipeAndResult(document, field, refresh);
    QObject::connect(&document.plan, &PlanState::changed, &field, refresh);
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
    followJudgedTask(document, *box, [box, &document] {
        const std::optional<Task> found = taskFoundUnasked(document);
        box->setItemText(0, automaticChoice(found ? taskTitle(*found).text() : QString()));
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
    const auto read = [=, &document](QString text) {
        if (judgedTask(document) == Task::Generation)
            return numberFormat(0, 200).read(text);
        if (unit() == Metric::Unit::Decibels || (!unit() && !text.contains(u'%')))
            return anyNumber.read(text.remove(u"dB"_s, Qt::CaseInsensitive).trimmed());
        // Nobody asks for less than one percent, so 0.95 is 95%.
        const auto share = numberFormat(0, 1).read(text);
        return share || (unit() == Metric::Unit::Number && !text.contains(u'%')) ? share : percentFormat().read(text);
    };
    return {write, read,
            SettingsForm::tr("Type a limit in the unit of the task's figure, such as 95%, 30 dB or 0.02.")};
}

} // namespace

std::optional<Task> judgedTask(const Document& document)
{
    const TaskChoice& choice = document.recipe.current().taskChoice;
    if (choice.task || !choice.layout.isEmpty())
        return choice.task.value_or(Task::Detection);
    return taskFoundUnasked(document);
}

void addTaskFields(Document& document, SettingsForm& form)
{
    QComboBox* layout = makeDetectorLayoutField(document);
    form.addField(makeTaskField(document));
    form.addField(layout);
    followJudgedTask(document, form, [layout, &form, &document] {
        form.setRowShown(layout, judgedTask(document).value_or(Task::Detection) == Task::Detection);
    });
}

void addScoreLimitField(Document& document, SettingsForm& form)
{
    const auto setting = settingAt(SettingsForm::tr("Score limit"), {}, &Recipe::thresholds, &Thresholds::minScore);
    const auto format = scoreFormat(document);
    QLineEdit* field = makeTextField(document.recipe, setting, format);
    form.addField(field);
    followJudgedTask(document, *field, [=, &document, &form] {
        const std::optional<Task> task = judgedTask(document);
        const Metric* metric = task ? &mainMetricOf(*task) : nullptr;
        const bool isCeiling = metric && metric->isCeiling;
        const QString tip = isCeiling ? SettingsForm::tr("The most that the task's main figure may reach.")
                                      : SettingsForm::tr("The least that the task's main figure must reach.");
        form.relabel(field,
                     isCeiling ? SettingsForm::tr("Max. %1").arg(metric->title.text()) : SettingsForm::tr("Min. score"),
                     metric ? QString(tip + u' ' + metric->explanation.text()) : tip);
        const QString unset =
            metric ? format.write(defaultScoreLimit(document, *metric)) : SettingsForm::tr("The task's own");
        field->setPlaceholderText(metric && !isCeiling ? u"%1 (%2)"_s.arg(unset, metric->title.text()) : unset);
        // A result may arrive while the user is typing.
        if (!field->isModified())
            field->setText(format.write(setting.get(document.recipe.current())));
    });
}

std::optional<double> defaultScoreLimit(const Document& document, const Metric& main)
{
    if (main.mainOf != Task::Generation)
        return main.defaultLimit;
    const BundlePtr bundle = document.result.bundle();
    if (bundle && bundle->isComparison())
        return defaultDivergenceLimit(bundle->result.otherFormat == NumberFormat::Int4 ? 4 : 8);
    return defaultDivergenceLimit(document.recipe.current().settings.defaults.weightBits.value_or(8));
}

} // namespace ql
