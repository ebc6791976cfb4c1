#include "ui/common/labels.h"

#include "ui/common/icons.h"
#include "ui/draw/theme.h"

#include <QPainter>
#include <QStyle>
#include <QTextDocument>

namespace ql {

QLabel* makeHintLabel(const QString& text, QWidget* parent)
{
    QLabel* label = makePlainLabel(text, parent);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* makeHeadingLabel(const QString& text, double scale)
{
    QLabel* label = makePlainLabel(text);
    label->setFont(scaledFont(label->font(), scale, QFont::DemiBold));
    return label;
}

QLabel* narrowable(QLabel* label)
{
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QString plainCaption(QString text)
{
    return text.replace(u'&', "&&"_L1);
}

QIcon severityIcon(Severity severity)
{
    switch (severity) {
    case Severity::Information:
        return lineIcon(u"information", Tone::Accent);
    case Severity::Warning:
        return lineIcon(u"warning", Tone::Warning);
    case Severity::Failure:
        return lineIcon(u"failure", Tone::Failure);
    }
    return {};
}

IconLabel::IconLabel(QIcon icon, int side)
    : m_icon(std::move(icon))
{
    setFixedSize(side, side);
}

void IconLabel::setIcon(const QIcon& icon)
{
    m_icon = icon;
    update();
}

void IconLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

ElidedLabel::ElidedLabel(const QString& text)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QString shown = fontMetrics().elidedText(text(), Qt::ElideMiddle, contentsRect().width());
    style()->drawItemText(&painter, contentsRect(), static_cast<int>(alignment()), palette(), isEnabled(), shown,
                          foregroundRole());
}

QLabel* makePlainLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

} // namespace ql
