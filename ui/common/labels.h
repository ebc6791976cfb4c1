#pragma once

#include "core/base/notice.h"

#include <QIcon>
#include <QLabel>

namespace ql {

/// A label that never takes its text for markup, as Qt's default would with a name such as "<img src=…>".
QLabel* makePlainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Plain, wrapped and muted text.
QLabel* makeHintLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Plain and bold text, `scale` times the usual size.
QLabel* makeHeadingLabel(const QString& text, double scale = 1);

/// Lets `label` wrap, and keeps a long name, which has no place to break, from widening its panel.
QLabel* narrowable(QLabel* label);
/// `text` for a menu or a button, which would take "&" for the mark of a shortcut.
QString plainCaption(QString text);
/// `text` as a tooltip that shows it literally, and wraps.
QString plainToolTip(const QString& text);

QIcon severityIcon(Severity severity);

/// An icon that stays sharp and follows the palette, which a QLabel's pixmap does not.
class IconLabel : public QWidget {
public:
    IconLabel(QIcon icon, int side);
    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

/// One line of plain text that gives way in the middle, rather than widen its panel.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {});
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ql
