#include "ui/inspector/link_button.h"

#include "ui/common/labels.h"
#include "ui/draw/theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>

namespace ql {

LinkButton::LinkButton(const QString& name, const std::function<void()>& action)
    : m_name(name)
    , m_isLink(action)
{
    setAccessibleName(name);
    setToolTip(plainToolTip(name));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(m_isLink ? Qt::TabFocus : Qt::NoFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Copy"), this, [this] { QGuiApplication::clipboard()->setText(m_name); });
    if (m_isLink) {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        connect(this, &QAbstractButton::clicked, this, action);
    }
}

QSize LinkButton::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(m_name), fontMetrics().height()};
}

QSize LinkButton::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

void LinkButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void LinkButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QFont shown = font();
    shown.setUnderline(m_isLink && (underMouse() || hasFocus()));
    painter.setFont(shown);
    painter.setPen(m_isLink ? toneColour(Tone::Accent, palette()) : palette().color(QPalette::WindowText));
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignVCenter,
                     fontMetrics().elidedText(m_name, Qt::ElideMiddle, width()));
}

} // namespace ql
