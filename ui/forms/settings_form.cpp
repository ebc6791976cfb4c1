#include "ui/forms/settings_form.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/forms/setting_fields.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace ql {

SettingsForm::SettingsForm()
    : m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setHorizontalSpacing(spacing::normal);
    m_layout->setVerticalSpacing(spacing::tight);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void SettingsForm::addField(QWidget* field)
{
    QLabel* label = makePlainLabel(field->accessibleName());
    label->setToolTip(field->toolTip());
    label->setWordWrap(true);
    // One width for all, so that the fields of every form line up.
    label->setFixedWidth(fontMetrics().horizontalAdvance(u'n') * 16);
    label->setMinimumHeight(field->sizeHint().height());
    m_layout->addRow(label, field);
}

void SettingsForm::relabel(QWidget* field, const QString& label, const QString& tip)
{
    describeField(*field, label, tip);
    auto* caption = qobject_cast<QLabel*>(m_layout->labelForField(field));
    caption->setText(label);
    caption->setToolTip(field->toolTip());
}

void SettingsForm::addFullWidth(QWidget* widget)
{
    m_layout->addRow(widget);
}

void SettingsForm::setRowShown(QWidget* field, bool shown)
{
    m_layout->setRowVisible(field, shown);
}

void SettingsForm::clear()
{
    while (m_layout->rowCount() > 0)
        m_layout->removeRow(0);
}

SettingsPage::SettingsPage()
    : m_column(makeColumn({{Stretch()}}, {panelMargins, spacing::normal}))
{
    setWidget(makePane(m_column));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void SettingsPage::addWidget(QWidget* widget)
{
    m_column->insertWidget(m_column->count() - 1, widget);
}

SettingsForm* SettingsPage::addForm()
{
    auto* form = new SettingsForm;
    addWidget(form);
    return form;
}

SettingsForm* SettingsPage::addSection(const QString& title, bool open)
{
    auto* heading = new QToolButton;
    heading->setText(title);
    heading->setFont(scaledFont(font(), 1, QFont::DemiBold));
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setAutoRaise(true);

    auto* form = new SettingsForm;
    addWidget(makePane(makeColumn({{heading}, {form}}, {.spacing = spacing::tight})));

    const auto setOpen = [heading, form](bool shown) {
        form->setVisible(shown);
        heading->setIcon(lineIcon(shown ? u"down" : u"right", Tone::Muted));
    };
    setOpen(open);
    connect(heading, &QToolButton::clicked, form, [setOpen, form] { setOpen(form->isHidden()); });
    return form;
}

} // namespace ql
