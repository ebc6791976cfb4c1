#include "ui/common/empty_state.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace ql {

EmptyState::EmptyState(QStringView icon, const QString& title, const QString& hint, QWidget* parent)
    : QWidget(parent)
    , m_title(makeHeadingLabel({}))
    , m_hint(makeHintLabel())
    , m_button(new QPushButton)
{
    m_title->setWordWrap(true);
    m_title->setAlignment(Qt::AlignCenter);
    m_hint->setAlignment(Qt::AlignCenter);
    connect(m_button, &QPushButton::clicked, this, &EmptyState::actionTriggered);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(spacing::wide, spacing::normal, spacing::wide, spacing::normal);
    layout->setSpacing(spacing::tight);
    layout->addStretch();
    layout->addWidget(new IconLabel(lineIcon(icon, Tone::Muted), 32), 0, Qt::AlignHCenter);
    layout->addWidget(m_title);
    layout->addWidget(m_hint);
    layout->addSpacing(spacing::tight);
    layout->addWidget(m_button, 0, Qt::AlignHCenter);
    layout->addStretch();

    setText(title, hint);
    setAction({});
}

void EmptyState::setText(const QString& title, const QString& hint)
{
    m_title->setText(title);
    m_hint->setText(hint);
    m_hint->setVisible(!hint.isEmpty());
    setAccessibleName(title);
    setAccessibleDescription(hint);
}

void EmptyState::setAction(const QString& caption)
{
    m_button->setText(caption);
    m_button->setVisible(!caption.isEmpty());
}

} // namespace ql
