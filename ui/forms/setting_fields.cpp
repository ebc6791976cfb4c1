#include "ui/forms/setting_fields.h"

#include "ui/common/labels.h"

#include <QCheckBox>
#include <QToolTip>

namespace ql {

void describeField(QWidget& field, const QString& label, const QString& tip)
{
    field.setAccessibleName(label);
    field.setAccessibleDescription(tip);
    field.setToolTip(plainToolTip(tip));
}

void followRecipe(RecipeEditor& editor, QWidget& field, const std::function<void()>& refresh)
{
    refresh();
    QObject::connect(&editor, &RecipeEditor::changed, &field, refresh);
}

QComboBox* makeFieldComboBox()
{
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setFocusPolicy(Qt::StrongFocus);
    return box;
}

void explainRejectedText(QLineEdit& field, const QString& expected)
{
    QToolTip::showText(field.mapToGlobal(QPoint(0, field.height() / 2)), plainToolTip(expected), &field);
}

QCheckBox* makeCheckField(RecipeEditor& editor, const Setting<bool>& setting)
{
    auto* box = new QCheckBox(setting.label);
    describeField(*box, setting.label, setting.tip);
    followRecipe(editor, *box, [=, &editor] { box->setChecked(setting.get(editor.current())); });
    QObject::connect(box, &QCheckBox::clicked, box, [=, &editor](bool on) { setting.change(editor, on); });
    return box;
}

} // namespace ql
